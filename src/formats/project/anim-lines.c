#include "formats/project/anim-lines.h"

#include <glib/gi18n.h>

AnimLine
anim_lines_start (GString *text)
{
  return (AnimLine){ .rest = text->str, .end = text->str + text->len };
}

/* Cuts the spaces from both ends of start..end, and terminates what is left. */
static char *
strip (char *start, char *end)
{
  while (start < end && g_ascii_isspace (*start))
    start++;
  while (end > start && g_ascii_isspace (end[-1]))
    end--;
  *end = '\0';
  return start;
}

static void
classify (AnimLine *line, char *text)
{
  char *end = text + strlen (text);
  char *equals;

  if (text == end)
    line->kind = ANIM_LINE_BLANK;
  else if (*text == '#' || *text == ';')
    {
      line->kind = ANIM_LINE_COMMENT;
      line->value = text + 1;
    }
  else if (*text == '[' && end[-1] == ']')
    {
      line->kind = ANIM_LINE_HEADER;
      line->name = strip (text + 1, end - 1);
    }
  else if (*text == '[')
    line->value = strchr (text, ']') != NULL
                      ? _ ("There is text after the header; only whole lines are comments")
                      : _ ("The header has no closing bracket");
  else if ((equals = strchr (text, '=')) != NULL && equals != text)
    {
      line->kind = ANIM_LINE_KEY;
      line->name = strip (text, equals);
      line->value = strip (equals + 1, end);
    }
  else if (g_str_has_prefix (text, "<<<<<<<") || g_str_has_prefix (text, "=======") ||
           g_str_has_prefix (text, ">>>>>>>"))
    line->value = _ ("This marks a merge conflict that has not been resolved");
  else
    line->value = _ ("The line is not a [header], a Key=value or a comment");
}

gboolean
anim_lines_next (AnimLine *line)
{
  char *start = line->rest, *end = start;

  if (start >= line->end)
    return FALSE;

  while (end < line->end && *end != '\n' && *end != '\r')
    end++;
  line->rest = end + (end[0] == '\r' && end[1] == '\n' ? 2 : 1);
  line->number++;
  line->kind = ANIM_LINE_FAULTY;

  if (g_utf8_validate_len (start, end - start, NULL))
    classify (line, strip (start, end));
  else
    line->value = _ ("The line is not valid text; save the file as UTF-8");
  return TRUE;
}
