#include "formats/westwood/ini/anim-ini-text.h"

#include <glib/gi18n.h>

#include "core/anim-error.h"
#include "formats/anim-charset.h"

#define BYTE_ORDER_MARK "\xef\xbb\xbf"

/* The game takes each byte for a character. In this charset every byte is one, so names that differ
 * in any code page still differ, and are written back as they were read. */
#define UNMARKED_CHARSET "ISO-8859-1"

/* The game trims control characters along with spaces. */
static AnimIniSpan
trim (const AnimIniText *text, guint32 start, guint32 end)
{
  while (start < end && (guchar) text->data[start] <= ' ')
    start++;
  while (end > start && (guchar) text->data[end - 1] <= ' ')
    end--;
  return (AnimIniSpan){ start, end };
}

/* The offset of the first @wanted, or else the span's end. */
static guint32
find (const AnimIniText *text, AnimIniSpan span, char wanted)
{
  const char *found = memchr (text->data + span.start, wanted, span.end - span.start);

  return found != NULL ? (guint32) (found - text->data) : span.end;
}

static const char *
decode (AnimIniText *text, AnimIniSpan span)
{
  char bytes[ANIM_INI_LINE_BYTES + 1];
  g_autoptr (GString) decoded = NULL;
  g_autofree char *valid = NULL;
  gssize length = 0;
  guchar all = 0;

  for (guint32 at = span.start; at < span.end; at++)
    if (text->data[at] != '\r')
      {
        bytes[length++] = text->data[at];
        all |= (guchar) text->data[at];
      }
  if (all < 0x80)
    return g_string_chunk_insert_len (text->strings, bytes, length);

  decoded = anim_charset_convert (bytes, length, text->charset);
  valid = g_utf8_make_valid (decoded->str, -1);
  return g_string_chunk_insert (text->strings, valid);
}

/* The part of a line that fits the game's buffer, in which a CR takes no room. */
static AnimIniSpan
fit (const AnimIniText *text, AnimIniSpan line)
{
  int room = ANIM_INI_LINE_BYTES;

  if (line.end - line.start > ANIM_INI_LINE_BYTES)
    for (guint32 at = line.start; at < line.end; at++)
      if (text->data[at] != '\r' && room-- == 0)
        return (AnimIniSpan){ line.start, at };
  return line;
}

static AnimIniSpan
drop_comment (const AnimIniText *text, AnimIniSpan line)
{
  line.end = find (text, line, ';');
  return trim (text, line.start, find (text, line, '\0'));
}

/* @rest is what follows a header's bracket. */
static AnimIniSpan
find_base (const AnimIniText *text, AnimIniSpan rest)
{
  AnimIniSpan none = { rest.end, rest.end };

  if (rest.start == rest.end || text->data[rest.start] != ':')
    return none;

  rest = trim (text, rest.start + 1, rest.end);
  if (find (text, rest, ']') == rest.end || text->data[rest.start] != '[')
    return none;
  return trim (text, rest.start + 1, find (text, rest, ']'));
}

static void
classify (AnimIniLine *line, AnimIniSpan content)
{
  const AnimIniText *text = line->text;
  guint32 bracket = text->data[content.start] == '[' ? find (text, content, ']') : content.end;
  guint32 equals = find (text, content, '=');

  if (bracket < content.end)
    {
      line->kind = ANIM_INI_HEADER;
      line->name_at = trim (text, content.start + 1, bracket);
      line->value_at = find_base (text, trim (text, bracket + 1, content.end));
      line->lost |= text->start > 0 && line->number == 1;
    }
  else if (equals < content.end && equals > content.start)
    {
      line->name_at = trim (text, content.start, equals);
      line->value_at = trim (text, equals + 1, content.end);
      line->kind = line->value_at.start < line->value_at.end ? ANIM_INI_ENTRY : ANIM_INI_EMPTY;
    }
  else
    {
      line->kind = ANIM_INI_STRAY;
      line->name_at = content;
    }
}

/* @span is without the line feed. */
static void
add_line (AnimIniText *text, AnimIniSpan span, int number)
{
  AnimIniSpan read = fit (text, span), content = drop_comment (text, read);
  AnimIniLine line = {
    .text = text,
    .whole = { span.start, MIN (span.end + 1, text->size) },
    .number = number,
    .kind = ANIM_INI_COMMENT,
    .lost = span.end == text->size,
    .too_long = read.end < span.end,
  };

  if (line.too_long)
    {
      AnimIniSpan typed = drop_comment (text, span);

      line.cut = typed.start < typed.end && typed.end > read.end;
    }
  if (content.start < content.end)
    classify (&line, content);
  else if (!line.too_long)
    return;

  line.name = decode (text, line.name_at);
  line.value = decode (text, line.value_at);
  g_array_append_val (text->lines, line);
}

static void
add_edge (AnimIniText *text, guint32 at)
{
  AnimIniLine edge = { text, "", "", { at, at }, .kind = ANIM_INI_EDGE };

  g_array_append_val (text->lines, edge);
}

static gboolean
check_readable (const char *data, gsize size, GError **error)
{
  const char *carriage = memchr (data, '\r', size);

  if (size >= 2 && (memcmp (data, "\xff\xfe", 2) == 0 || memcmp (data, "\xfe\xff", 2) == 0 ||
                    data[0] == '\0' || data[1] == '\0'))
    return anim_fail (error, ANIM_ERROR_UNSUPPORTED,
                      _ ("The file is UTF-16, or is not text, so the game can’t read it; save it "
                         "as ANSI or UTF-8"));
  if (carriage != NULL && memchr (data, '\n', size) == NULL)
    return anim_fail (error, ANIM_ERROR_UNSUPPORTED,
                      _ ("The lines end in CR alone, so the game can’t read them; save the file "
                         "with Windows line ends"));
  return TRUE;
}

AnimIniText *
anim_ini_text_new (const char *path, GBytes *bytes, GError **error)
{
  gsize size = g_bytes_get_size (bytes);
  const char *data = size > 0 ? g_bytes_get_data (bytes, NULL) : "";
  const char *feed = memchr (data, '\n', size);
  gboolean marked = size >= 3 && memcmp (data, BYTE_ORDER_MARK, 3) == 0;
  AnimIniText *text;
  int number = 0;

  if (!check_readable (data, size, error))
    return NULL;

  text = g_new (AnimIniText, 1);
  *text = (AnimIniText){
    .path = g_strdup (path),
    .bytes = g_bytes_ref (bytes),
    .data = data,
    .start = marked ? 3 : 0,
    .size = size,
    .charset = marked ? "UTF-8" : UNMARKED_CHARSET,
    .line_end = feed == NULL || (feed > data && feed[-1] == '\r') ? "\r\n" : "\n",
    .lines = g_array_new (FALSE, FALSE, sizeof (AnimIniLine)),
    .strings = g_string_chunk_new (size / 4 + 1),
  };

  add_edge (text, text->start);
  for (guint32 start = text->start, end; start < text->size; start = end + 1)
    {
      end = find (text, (AnimIniSpan){ start, text->size }, '\n');
      add_line (text, (AnimIniSpan){ start, end }, ++number);
    }
  add_edge (text, text->size);
  return text;
}

void
anim_ini_text_free (AnimIniText *text)
{
  g_free (text->path);
  g_bytes_unref (text->bytes);
  g_array_unref (text->lines);
  g_string_chunk_free (text->strings);
  g_free (text);
}

gboolean
anim_ini_line_precedes (const AnimIniLine *line, const AnimIniLine *other)
{
  return line->text == other->text ? line < other : line->text->order < other->text->order;
}

const char *
anim_ini_line_get_end (const AnimIniLine *line)
{
  const char *end = line->text->data + line->whole.end;

  if (line->whole.end - line->whole.start < 2 || end[-1] != '\n')
    return line->text->line_end;
  return end[-2] == '\r' ? "\r\n" : "\n";
}

char *
anim_ini_text_encode (const AnimIniText *text, const char *string)
{
  if (g_str_is_ascii (string))
    return g_strdup (string);
  return g_convert (string, -1, text->charset, "UTF-8", NULL, NULL, NULL);
}
