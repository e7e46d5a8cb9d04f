#include "formats/westwood/ini/anim-ini-patches.h"

#include "io/anim-writer.h"

static void
clear_patch (gpointer data)
{
  g_free (((AnimIniPatch *) data)->bytes);
}

GArray *
anim_ini_patches_new (void)
{
  GArray *patches = g_array_new (FALSE, FALSE, sizeof (AnimIniPatch));

  g_array_set_clear_func (patches, clear_patch);
  return patches;
}

void
anim_ini_patches_add (GArray *patches, AnimIniPatch patch, const char *string)
{
  char *bytes = anim_ini_text_encode (patch.text, string);

  patch.bytes = bytes != NULL ? bytes : g_strdup ("");
  g_array_append_val (patches, patch);
}

static int
compare_patches (gconstpointer first, gconstpointer second)
{
  const AnimIniPatch *a = first, *b = second;

  if (a->text != b->text)
    return a->text->order - b->text->order;
  if (a->span.start != b->span.start)
    return a->span.start < b->span.start ? -1 : 1;
  return b->adds_lines - a->adds_lines;
}

static int
count_lines (const char *data, gsize size)
{
  int count = 0;

  for (gsize i = 0; i < size; i++)
    count += data[i] == '\n';
  return count;
}

void
anim_ini_patches_finish (GArray *patches)
{
  const AnimIniText *text = NULL;
  guint32 done = 0;
  int number = 0, shift = 0;

  /* The sort is stable, so patches of one place keep the order in which they were added. */
  g_array_sort (patches, compare_patches);
  for (guint i = 0; i < patches->len;)
    {
      AnimIniPatch *patch = &g_array_index (patches, AnimIniPatch, i);
      int added, removed;

      if (text == NULL || patch->text != text)
        {
          text = patch->text;
          done = shift = 0;
          number = 1;
        }
      if (patch->span.start < done)
        {
          g_array_remove_index (patches, i);
          continue;
        }

      number += count_lines (text->data + done, patch->span.start - done);
      added = count_lines (patch->bytes, strlen (patch->bytes));
      removed = count_lines (text->data + patch->span.start, patch->span.end - patch->span.start);
      patch->line = number + shift + MAX (added - 1, 0);
      patch->moves_from = number + !patch->adds_lines;
      patch->shift = shift += added - removed;
      number += removed;
      done = patch->span.end;
      i++;
    }
}

GPtrArray *
anim_ini_patches_apply (const GArray *patches, const AnimIni *ini)
{
  GPtrArray *files = anim_blobs_new ();
  guint next = 0;

  for (guint i = 0; i < ini->texts->len; i++)
    {
      const AnimIniText *text = ini->texts->pdata[i];
      GString *out = g_string_sized_new (text->size);
      guint32 done = 0;

      for (; next < patches->len && g_array_index (patches, AnimIniPatch, next).text == text;
           next++)
        {
          const AnimIniPatch *patch = &g_array_index (patches, AnimIniPatch, next);

          g_string_append_len (out, text->data + done, patch->span.start - done);
          g_string_append (out, patch->bytes);
          done = patch->span.end;
        }
      g_string_append_len (out, text->data + done, text->size - done);
      anim_blobs_add (files, g_strdup (text->path), g_string_free_to_bytes (out));
    }
  return files;
}

int
anim_ini_patches_move_line (const GArray *patches, const AnimIniText *text, int number)
{
  for (guint i = patches->len; i-- > 0;)
    {
      const AnimIniPatch *patch = &g_array_index (patches, AnimIniPatch, i);

      if (patch->text == text && patch->moves_from <= number)
        return MAX (number + patch->shift, 1);
    }
  return number;
}
