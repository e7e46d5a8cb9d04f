#include "core/anim-markdown.h"

#include <string.h>

#define SPANS "``(.+?)``|`(.+?)`|\\*\\*(.+?)\\*\\*|\\*(\\S.*?)\\*|\\[([^]]+)\\]\\(([^)\\s]+)\\)"
#define ITEM_START "^ {0,3}(-|\\d+\\.) +(.*)"

static void append_markup (GString *out, const char *text);

static void
append_escaped (GString *out, const char *text, gssize length)
{
  g_autofree char *escaped = g_markup_escape_text (text, length);

  g_string_append (out, escaped);
}

static void
append_span (GString *out, const GMatchInfo *match)
{
  static const char *const tags[] = { NULL, "tt", "tt", "b", "i", NULL, "a" };
  int last = g_match_info_get_match_count (match) - 1;
  g_auto (GStrv) groups = g_match_info_fetch_all (match);
  gboolean link = last == 6;

  g_string_append_printf (out, "<%s%s", tags[last], link ? " href=\"" : "");
  append_escaped (out, link ? groups[6] : "", -1);
  g_string_append (out, link ? "\">" : ">");
  if (last <= 2)
    append_escaped (out, groups[last], -1);
  else
    append_markup (out, groups[link ? 5 : last]);
  g_string_append_printf (out, "</%s>", tags[last]);
}

static void
append_markup (GString *out, const char *text)
{
  g_autoptr (GRegex) spans = g_regex_new (SPANS, 0, 0, NULL);
  g_autoptr (GMatchInfo) match = NULL;
  int done = 0, start, end;

  for (g_regex_match (spans, text, 0, &match); g_match_info_matches (match);
       g_match_info_next (match, NULL))
    {
      g_match_info_fetch_pos (match, 0, &start, &end);
      append_escaped (out, text + done, start - done);
      append_span (out, match);
      done = end;
    }
  append_escaped (out, text + done, -1);
}

static void
add_cell (AnimBlock *block, const char *text)
{
  GString *markup = g_string_new (NULL);

  append_markup (markup, text);
  g_ptr_array_add (block->cells, g_string_free (markup, FALSE));
}

static gboolean
is_fence (const char *line)
{
  return g_str_has_prefix (line + strspn (line, " "), "```");
}

static gboolean
continues_text (const char *line)
{
  return line != NULL && *line != '\0' && *line != '|' && !is_fence (line) &&
         !g_regex_match_simple (ITEM_START, line, 0, 0);
}

/* Each of these reads one block from @line on, and returns the line after it. */
static char **
read_text (AnimBlock *block, char **line, const char *start)
{
  g_autoptr (GString) text = g_string_new (start);

  while (continues_text (*++line))
    g_string_append_printf (text, " %s", g_strchug (*line));
  add_cell (block, text->str);
  return line;
}

static char **
read_code (AnimBlock *block, char **line)
{
  GString *markup = g_string_new (NULL);

  block->kind = ANIM_BLOCK_CODE;
  while (*++line != NULL && !is_fence (*line))
    {
      g_string_append (markup, markup->len > 0 ? "\n" : "");
      append_escaped (markup, *line, -1);
    }
  g_ptr_array_add (block->cells, g_string_free (markup, FALSE));
  return line + (*line != NULL);
}

static char **
read_table (AnimBlock *block, char **line)
{
  block->kind = ANIM_BLOCK_TABLE;
  for (; *line != NULL && **line == '|'; line++)
    {
      g_auto (GStrv) cells = g_regex_split_simple (" *(?<!\\\\)\\| *", *line + 1, 0, 0);
      guint count = g_strv_length (cells);

      block->columns = block->columns > 0 ? block->columns : MAX (count, 2) - 1;
      for (guint i = 0; i < block->columns && !g_str_has_prefix (*line, "|--") &&
                        !g_str_has_prefix (*line, "|:-");
           i++)
        {
          g_autoptr (GString) text = g_string_new (i < count ? g_strchug (cells[i]) : "");

          g_string_replace (text, "\\|", "|", 0);
          add_cell (block, text->str);
        }
    }
  return line;
}

static char **
read_block (AnimBlock *block, char **line)
{
  g_auto (GStrv) image = g_regex_split_simple ("^!\\[(.*)\\]\\((.*)\\)$", *line, 0, 0);
  g_auto (GStrv) item = g_regex_split_simple (ITEM_START, *line, 0, 0);
  gsize level = strspn (*line, "#");

  if (is_fence (*line))
    return read_code (block, line);
  if (**line == '|')
    return read_table (block, line);
  if (item[1] != NULL)
    {
      block->kind = ANIM_BLOCK_ITEM;
      add_cell (block, *item[1] == '-' ? "•" : item[1]);
      return read_text (block, line, item[2]);
    }

  if (image[1] != NULL)
    {
      block->kind = ANIM_BLOCK_IMAGE;
      add_cell (block, image[1]);
      g_ptr_array_add (block->cells, g_strdup (image[2]));
    }
  else if (level > 0 && (*line)[level] == ' ')
    {
      block->kind = level == 1 ? ANIM_BLOCK_TITLE : ANIM_BLOCK_HEADING;
      add_cell (block, *line + level + 1);
    }
  else
    return read_text (block, line, g_strchug (*line));
  return line + 1;
}

static void
clear_block (gpointer block)
{
  g_ptr_array_unref (((AnimBlock *) block)->cells);
}

GArray *
anim_markdown_parse (const char *text)
{
  g_auto (GStrv) lines = g_strsplit (text, "\n", -1);
  GArray *blocks = g_array_new (FALSE, FALSE, sizeof (AnimBlock));

  g_array_set_clear_func (blocks, clear_block);
  for (char **line = lines; *line != NULL;)
    if (**line == '\0' || g_str_has_prefix (*line, "<!--"))
      line++;
    else
      {
        AnimBlock block = { ANIM_BLOCK_PARAGRAPH, g_ptr_array_new_with_free_func (g_free) };

        line = read_block (&block, line);
        g_array_append_val (blocks, block);
      }
  return blocks;
}
