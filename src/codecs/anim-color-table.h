/* Up to 256 exact colours, numbered in the order that they are met. All zero bytes is empty. */

#pragma once

#include <glib.h>

#define ANIM_COLOR_TABLE_BITS 11

typedef struct
{
  int count;
  guint32 colors[256];                       /* as pixels lie in memory */
  guint16 slots[1 << ANIM_COLOR_TABLE_BITS]; /* a colour's number plus 1, by its hash */
} AnimColorTable;

/* A number of @bits, for finding a colour in a table. */
static inline guint
anim_color_hash (guint32 color, int bits)
{
  return (color * 0x9E3779B1U) >> (32 - bits);
}

/* The colour's number. One that it lacks is added if @may_add and there is room, or else is -1. */
static inline int
anim_color_table_find (AnimColorTable *table, guint32 color, gboolean may_add)
{
  guint slot = anim_color_hash (color, ANIM_COLOR_TABLE_BITS);

  for (; table->slots[slot] != 0; slot = (slot + 1) % G_N_ELEMENTS (table->slots))
    if (table->colors[table->slots[slot] - 1] == color)
      return table->slots[slot] - 1;

  if (!may_add || table->count == G_N_ELEMENTS (table->colors))
    return -1;
  table->colors[table->count] = color;
  table->slots[slot] = ++table->count;
  return table->count - 1;
}
