/* The text form of tweens:
 *
 *   list   = item ";" item …
 *   item   = PROPERTY VALUE "to" VALUE "over" TICKS [EASING] ["yoyo"] timing
 *          | "tint" COLOUR VALUE "to" VALUE, and so on
 *          | "delay" TICKS
 *          | ("sequence" | "parallel") "(" list ")" timing
 *   timing = ["delay" TICKS] ["repeat" (COUNT | "forever")]
 *
 * What follows an item's values, or its list, is read in any order. */

#include "document/tweens/anim-tweens.h"

#include <glib/gi18n.h>
#include <string.h>

#include "core/anim-easing-text.h"
#include "core/anim-error.h"
#include "core/anim-text.h"
#include "document/tweens/anim-curve.h"

#define SPACES " \t\r\n"

typedef struct
{
  const char *rest;
  char *word; /* the last one read */
  GArray *tree, *curves;
  GError **error;
} Parser;

static char
peek (Parser *parser)
{
  parser->rest += strspn (parser->rest, SPACES);
  return *parser->rest;
}

static gboolean
at_item_end (Parser *parser)
{
  return strchr (";)", peek (parser)) != NULL;
}

/* A word runs on through spaces that are next to a comma, so that "0, -8" is one. */
static void
read_word (Parser *parser)
{
  const char *start = (peek (parser), parser->rest);
  const char *end = start + strcspn (start, SPACES ";()");

  while (end > start && (end[-1] == ',' || end[strspn (end, SPACES)] == ',') &&
         strspn (end, SPACES) > 0)
    {
      end += strspn (end, SPACES);
      end += strcspn (end, SPACES ";()");
    }
  g_free (parser->word);
  parser->word = g_strndup (start, end - start);
  parser->rest = end;
}

static gboolean
word_is (const Parser *parser, const char *keyword)
{
  return g_ascii_strcasecmp (parser->word, keyword) == 0;
}

static gboolean
read_ticks (Parser *parser, int least, int32_t *ticks)
{
  g_autofree char *number = NULL;

  read_word (parser);
  number = g_ascii_strdown (parser->word, -1);
  if (g_str_has_suffix (number, "t"))
    {
      number[strlen (number) - 1] = '\0';
      if (anim_parse_int (number, least, ANIM_MAX_TWEEN_TICKS, ticks, NULL))
        return TRUE;
    }
  return anim_fail (parser->error, ANIM_ERROR_INVALID,
                    _ ("“%s” is not a whole number of ticks from %dt to %dt"), parser->word, least,
                    ANIM_MAX_TWEEN_TICKS);
}

static gboolean
read_value (Parser *parser, const AnimTween *tween, double value[2])
{
  read_word (parser);
  return anim_tween_parse_value (tween, parser->word, value, parser->error);
}

static gboolean
read_color (Parser *parser, AnimTween *tween)
{
  read_word (parser);
  if (*parser->word != '#')
    return anim_fail (parser->error, ANIM_ERROR_INVALID,
                      _ ("A tint lacks its colour: write one like “tint #ff4040 1 to 0 over 12t”"));
  return anim_parse_color (parser->word, &tween->color, parser->error);
}

static gboolean
fail_shape (Parser *parser, const AnimTween *tween, const char *missing)
{
  return anim_fail (parser->error, ANIM_ERROR_INVALID,
                    _ ("A tween of %s lacks “%s”: write one like “x 0 to 24 over 30t outQuad”"),
                    anim_tween_get_property (tween)->name, missing);
}

static gboolean
read_values (Parser *parser, AnimTween *tween)
{
  int i = 0;

  while (i < ANIM_N_TWEEN_PROPERTIES && !word_is (parser, anim_tween_properties[i].name))
    i++;
  if (i == ANIM_N_TWEEN_PROPERTIES)
    return anim_fail (parser->error, ANIM_ERROR_INVALID, _ ("“%s” is not one of: %s"),
                      *parser->word != '\0' ? parser->word : parser->rest,
                      "position, x, y, scale, scale-x, scale-y, rotation, opacity, tint, "
                      "parameter, delay, sequence, parallel");

  tween->channel = anim_tween_properties[i].channel;
  tween->vector = anim_tween_properties[i].vector;
  if ((anim_tween_is_tint (tween) && !read_color (parser, tween)) ||
      !read_value (parser, tween, tween->from))
    return FALSE;
  read_word (parser);
  return word_is (parser, "to") ? read_value (parser, tween, tween->to)
                                : fail_shape (parser, tween, "to");
}

static gboolean
read_easing (Parser *parser, AnimTween *tween, char **curve)
{
  g_autoptr (GString) text = g_string_new (parser->word);

  if (peek (parser) == '(')
    {
      gsize length = strcspn (parser->rest, ";)");

      length += parser->rest[length] == ')';
      g_string_append_len (text, parser->rest, (gssize) length);
      parser->rest += length;
    }
  return anim_curve_parse_use (text->str, &tween->easing, curve, parser->error);
}

static gboolean
read_repeat (Parser *parser, AnimTween *tween)
{
  read_word (parser);
  tween->repeat = -1;
  if (word_is (parser, "forever") ||
      anim_parse_int (parser->word, -1, ANIM_MAX_TWEEN_TICKS, &tween->repeat, NULL))
    return TRUE;
  return anim_fail (parser->error, ANIM_ERROR_INVALID,
                    _ ("“%s” is neither “forever” nor a count of extra plays up to %d"),
                    parser->word, ANIM_MAX_TWEEN_TICKS);
}

static gboolean
read_options (Parser *parser, AnimTween *tween, char **curve)
{
  enum
  {
    DELAY,
    REPEAT,
    OVER,
    YOYO,
    EASING
  };
  static const char *const options[] = { "delay", "repeat", "over", "yoyo", NULL };
  guint seen = 0;

  while (!at_item_end (parser))
    {
      int option = EASING;

      read_word (parser);
      anim_parse_keyword (parser->word, options, &option, NULL);
      if (tween->kind == ANIM_TWEEN_DELAY || (anim_tween_is_group (tween) && option > REPEAT))
        return anim_fail (parser->error, ANIM_ERROR_INVALID,
                          _ ("“%s” does not apply to a group or a delay; is a “;” missing?"),
                          parser->word);
      if (seen & 1U << option)
        return anim_fail (parser->error, ANIM_ERROR_INVALID,
                          _ ("“%s” is more than one tween takes; is a “;” missing?"), parser->word);

      seen |= 1U << option;
      tween->yoyo |= option == YOYO;
      if ((option == DELAY && !read_ticks (parser, 0, &tween->delay)) ||
          (option == REPEAT && !read_repeat (parser, tween)) ||
          (option == OVER && !read_ticks (parser, 1, &tween->ticks)))
        return FALSE;
      if (option == EASING && g_ascii_isdigit (*parser->word) && tween->ticks == 0)
        break;
      if (option == EASING && !read_easing (parser, tween, curve))
        return FALSE;
    }
  return tween->kind != ANIM_TWEEN_VALUE || tween->ticks > 0 || fail_shape (parser, tween, "over");
}

static gboolean read_list (Parser *parser, int depth);

static gboolean
read_group (Parser *parser, int depth)
{
  if (depth >= ANIM_MAX_NESTING)
    return anim_fail (parser->error, ANIM_ERROR_LIMIT, _ ("Groups can be nested at most %d deep"),
                      ANIM_MAX_NESTING);
  if (peek (parser) != '(')
    return anim_fail (parser->error, ANIM_ERROR_INVALID,
                      _ ("“%s” needs its tweens between “(” and “)”"), parser->word);

  parser->rest++;
  if (!read_list (parser, depth + 1))
    return FALSE;
  if (peek (parser) != ')')
    return anim_fail (parser->error, ANIM_ERROR_INVALID, _ ("A group lacks its “)”"));
  parser->rest++;
  return TRUE;
}

static gboolean
read_item (Parser *parser, int depth)
{
  guint index = parser->tree->len;
  AnimTween tween = { ANIM_TWEEN_VALUE };
  gboolean done;

  g_array_set_size (parser->tree, index + 1);
  g_array_set_size (parser->curves, index + 1);

  read_word (parser);
  if (word_is (parser, "sequence") || word_is (parser, "parallel"))
    {
      tween.kind = word_is (parser, "sequence") ? ANIM_TWEEN_SEQUENCE : ANIM_TWEEN_PARALLEL;
      done = read_group (parser, depth);
    }
  else if (word_is (parser, "delay"))
    {
      tween.kind = ANIM_TWEEN_DELAY;
      done = read_ticks (parser, 0, &tween.ticks);
    }
  else
    done = read_values (parser, &tween);

  done = done &&
         read_options (parser, &tween, &g_array_index (parser->curves, AnimReference, index).name);
  tween.n_inside = (int32_t) (parser->tree->len - index - 1);
  g_array_index (parser->tree, AnimTween, index) = tween;
  return done;
}

/* Stops at the end of the text, or before a ")". */
static gboolean
read_list (Parser *parser, int depth)
{
  while (peek (parser) != '\0' && peek (parser) != ')')
    if (peek (parser) == ';')
      parser->rest++;
    else if (!read_item (parser, depth))
      return FALSE;
  return TRUE;
}

static gboolean
parse_tweens (const AnimField *field, const char *text, gpointer slot, GError **error)
{
  Parser parser = { text, NULL, g_array_new (FALSE, TRUE, sizeof (AnimTween)),
                    g_array_new (FALSE, TRUE, sizeof (AnimReference)), error };
  g_autoptr (AnimTweens) tweens = g_new (AnimTweens, 1);
  gboolean done;

  g_array_set_size (parser.tree, 1);
  g_array_set_size (parser.curves, 1);
  done = read_list (&parser, 0);
  g_array_index (parser.tree, AnimTween, 0) =
      (AnimTween){ ANIM_TWEEN_PARALLEL, (int32_t) parser.tree->len - 1 };
  tweens->tree = (AnimTween *) g_array_free (parser.tree, FALSE);
  tweens->curves = (AnimReference *) g_array_free (parser.curves, FALSE);
  g_free (parser.word);

  if (!done)
    return FALSE;
  if (peek (&parser) != '\0')
    return anim_fail (error, ANIM_ERROR_INVALID, _ ("A “)” has no group to close"));

  anim_tween_measure (tweens->tree);
  *(AnimTweens **) slot = g_steal_pointer (&tweens);
  return TRUE;
}

char *
anim_tweens_format_easing (const AnimTweens *tweens, int index)
{
  GString *text = g_string_new (NULL);

  if (tweens->curves[index].name != NULL)
    anim_curve_append_use (text, tweens->curves[index].name);
  else
    anim_easing_append (text, &tweens->tree[index].easing);
  return g_string_free (text, FALSE);
}

static void
append_values (GString *out, const AnimTweens *tweens, int index)
{
  const AnimTween *tween = &tweens->tree[index];
  g_autofree char *easing = anim_tweens_format_easing (tweens, index);

  g_string_append_printf (out, "%s ", anim_tween_get_property (tween)->name);
  if (anim_tween_is_tint (tween))
    g_string_append_printf (out, "#%06x ", tween->color);
  anim_append_doubles (out, 1 + tween->vector, tween->from);
  g_string_append (out, " to ");
  anim_append_doubles (out, 1 + tween->vector, tween->to);
  g_string_append_printf (out, " over %dt", tween->ticks);
  if (!g_str_equal (easing, "linear"))
    g_string_append_printf (out, " %s", easing);
  if (tween->yoyo)
    g_string_append (out, " yoyo");
}

static void
append_list (GString *out, const AnimTweens *tweens, const AnimTween *group)
{
  for (const AnimTween *tween = group + 1; tween < anim_tween_skip (group);
       tween = anim_tween_skip (tween))
    {
      if (tween > group + 1)
        g_string_append (out, "; ");

      if (tween->kind == ANIM_TWEEN_VALUE)
        append_values (out, tweens, (int) (tween - tweens->tree));
      else if (tween->kind == ANIM_TWEEN_DELAY)
        g_string_append_printf (out, "delay %dt", tween->ticks);
      else
        {
          g_string_append (out, tween->kind == ANIM_TWEEN_SEQUENCE ? "sequence(" : "parallel(");
          append_list (out, tweens, tween);
          g_string_append_c (out, ')');
        }

      if (tween->delay > 0)
        g_string_append_printf (out, " delay %dt", tween->delay);
      if (tween->repeat > 0)
        g_string_append_printf (out, " repeat %d", tween->repeat);
      else if (tween->repeat < 0)
        g_string_append (out, " repeat forever");
    }
}

static void
format_tweens (const AnimField *field, gconstpointer slot, GString *out)
{
  const AnimTweens *tweens = *(AnimTweens *const *) slot;

  if (tweens != NULL)
    append_list (out, tweens, tweens->tree);
}

char *
anim_tweens_to_string (const AnimTweens *tweens)
{
  GString *text = g_string_new (NULL);

  format_tweens (NULL, &tweens, text);
  return g_string_free (text, FALSE);
}

static void
visit_curves (const AnimField *field, gpointer slot, AnimReferenceFunc func, gpointer data)
{
  AnimTweens *tweens = *(AnimTweens **) slot;

  for (int i = 0; i < anim_tweens_count (tweens); i++)
    if (tweens->curves[i].name != NULL)
      func (&tweens->curves[i], &anim_curve_kind, data);
}

const AnimFieldType anim_tweens_type = {
  .size = sizeof (AnimTweens *),
  .parse = parse_tweens,
  .format = format_tweens,
  .dup = (AnimDupFunc) anim_tweens_copy,
  .free = (GDestroyNotify) anim_tweens_free,
  .foreach_reference = visit_curves,
};
