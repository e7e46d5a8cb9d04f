/* Reads numbers from a run of bytes, and never past its end. A read that would go past it gives 0
 * and sets `overrun`, so that a parser can read a whole structure and then check once. */

#pragma once

#include <glib.h>

typedef struct
{
  const guint8 *data;
  gsize size; /* what is left */
  gboolean overrun;
} AnimInput;

/* The next @size bytes, or NULL if there are fewer. */
static inline const guint8 *
anim_input_take (AnimInput *input, guint64 size)
{
  const guint8 *start = input->data;

  if (input->overrun || size > input->size)
    {
      *input = (AnimInput){ start, 0, TRUE };
      return NULL;
    }
  input->data += size;
  input->size -= size;
  return start;
}

/* An input of the next @size bytes. */
static inline AnimInput
anim_input_split (AnimInput *input, guint64 size)
{
  const guint8 *start = anim_input_take (input, size);

  return (AnimInput){ start, start != NULL ? size : 0, start == NULL };
}

/* An unsigned number of @size bytes, up to 4, with the lowest byte first. */
static inline guint32
anim_input_little (AnimInput *input, int size)
{
  const guint8 *bytes = anim_input_take (input, size);
  guint32 value = 0;

  for (int i = size - 1; bytes != NULL && i >= 0; i--)
    value = value << 8 | bytes[i];
  return value;
}

/* The same with the highest byte first. */
static inline guint32
anim_input_big (AnimInput *input, int size)
{
  const guint8 *bytes = anim_input_take (input, size);
  guint32 value = 0;

  for (int i = 0; bytes != NULL && i < size; i++)
    value = value << 8 | bytes[i];
  return value;
}
