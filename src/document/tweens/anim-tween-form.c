#include "document/tweens/anim-tween-form.h"

#include <glib/gi18n.h>

#include "core/anim-text.h"

#define FLASH_COLOR 0xff4040

typedef struct
{
  AnimRecord record;
  AnimTween tween;
  gboolean yoyo; /* the tween's own is a bool, which no field type has */
} Form;

static gboolean
parse_number (const AnimField *field, const char *text, gpointer slot, GError **error)
{
  return anim_parse_double (text, slot, error);
}

static void
format_number (const AnimField *field, gconstpointer slot, GString *out)
{
  anim_append_double (out, *(const double *) slot);
}

static const AnimFieldType number_type = { sizeof (double), parse_number, format_number };

/* clang-format off */
const AnimField anim_tween_form_fields[ANIM_TWEEN_FORM_N_FIELDS] = {
  [ANIM_TWEEN_FORM_FROM_X] = {
    "FromX", &number_type, offsetof (Form, tween.from[0]), N_("From X"), N_("At its first tick") },
  [ANIM_TWEEN_FORM_FROM_Y] = {
    "FromY", &number_type, offsetof (Form, tween.from[1]), N_("From Y"), N_("At its first tick") },
  [ANIM_TWEEN_FORM_TO_X] = {
    "ToX", &number_type, offsetof (Form, tween.to[0]), N_("To X"), N_("When its time is up") },
  [ANIM_TWEEN_FORM_TO_Y] = {
    "ToY", &number_type, offsetof (Form, tween.to[1]), N_("To Y"), N_("When its time is up") },
  [ANIM_TWEEN_FORM_FROM] = {
    "From", &number_type, offsetof (Form, tween.from[0]), N_("From"), N_("At its first tick") },
  [ANIM_TWEEN_FORM_TO] = {
    "To", &number_type, offsetof (Form, tween.to[0]), N_("To"), N_("When its time is up") },
  [ANIM_TWEEN_FORM_TICKS] = {
    "Ticks", &anim_int_type, offsetof (Form, tween.ticks), N_("Duration"), N_("In ticks"),
    .fallback = "1", .min = 1, .max = ANIM_MAX_TWEEN_TICKS },
  [ANIM_TWEEN_FORM_DELAY] = {
    "Delay", &anim_int_type, offsetof (Form, tween.delay),
    N_("Delay"), N_("Ticks before it starts"),
    .fallback = "0", .min = 0, .max = ANIM_MAX_TWEEN_TICKS },
  [ANIM_TWEEN_FORM_YOYO] = {
    "Yoyo", &anim_boolean_type, offsetof (Form, yoyo), N_("Yoyo"), N_("Goes there and back"),
    .fallback = "false" },
  [ANIM_TWEEN_FORM_REPEAT] = {
    "Repeat", &anim_int_type, offsetof (Form, tween.repeat),
    N_("Repeat"), N_("Extra plays; -1 is endless"),
    .fallback = "0", .min = -1, .max = ANIM_MAX_TWEEN_TICKS },
};
/* clang-format on */

static const AnimKind form_kind = {
  .group = "Tween",
  .size = sizeof (Form),
  .fields = anim_tween_form_fields,
  .n_fields = ANIM_TWEEN_FORM_N_FIELDS,
};

static char *
format_value (const AnimTween *tween, const double *value, const char *separator)
{
  GString *text = g_string_new (NULL);

  anim_append_doubles (text, 1 + tween->vector, value);
  g_string_replace (text, ",", separator, 0);
  return g_string_free (text, FALSE);
}

AnimRecord *
anim_tween_form_new (const AnimTween *tween)
{
  Form *form = anim_record_new (&form_kind, "");

  form->tween = *tween;
  form->yoyo = tween->yoyo;
  for (int i = 0; i < ANIM_TWEEN_FORM_N_FIELDS; i++)
    anim_record_touch (&form->record, &anim_tween_form_fields[i]);
  return &form->record;
}

gboolean
anim_tween_form_applies (const AnimTween *tween, AnimTweenFormField field)
{
  if (anim_tween_is_group (tween))
    return field == ANIM_TWEEN_FORM_DELAY || field == ANIM_TWEEN_FORM_REPEAT;
  if (tween->kind != ANIM_TWEEN_VALUE)
    return field == ANIM_TWEEN_FORM_TICKS;
  return field > ANIM_TWEEN_FORM_TO || tween->vector == (field < ANIM_TWEEN_FORM_FROM);
}

/* Through the file's own text, so that what is accepted here can be saved and read back. */
static gboolean
check_values (AnimTween *tween, GError **error)
{
  g_autofree char *from = format_value (tween, tween->from, ",");
  g_autofree char *to = format_value (tween, tween->to, ",");

  return anim_tween_parse_value (tween, from, tween->from, error) &&
         anim_tween_parse_value (tween, to, tween->to, error);
}

gboolean
anim_tween_form_set (AnimTween *tween, AnimTweenFormField field, const char *text, GError **error)
{
  g_autoptr (AnimRecord) record = anim_tween_form_new (tween);
  Form *form = (Form *) record;

  if (!anim_record_set_field (record, &anim_tween_form_fields[field], NULL, text, error) ||
      (field <= ANIM_TWEEN_FORM_TO && !check_values (&form->tween, error)))
    return FALSE;
  *tween = form->tween;
  tween->yoyo = form->yoyo;
  return TRUE;
}

AnimTween
anim_tween_suggest (const AnimTweenProperty *property, int ticks)
{
  static const double targets[ANIM_N_CHANNELS] = { 16, -16, 1.25, 0.75, 360, 0, 1, 0 };
  AnimTween tween = { .channel = property->channel, .vector = property->vector };

  tween.yoyo = property->channel <= ANIM_CHANNEL_SCALE_Y;
  tween.ticks = tween.yoyo ? MAX (ticks / 2, 1) : ticks;
  if (tween.yoyo)
    tween.easing = (AnimEasing){ ANIM_EASING_QUAD, .way = ANIM_EASE_OUT };
  for (int i = 0; i <= property->vector; i++)
    {
      tween.from[i] = property->rest;
      tween.to[i] = targets[property->channel + i];
    }
  if (anim_tween_is_tint (&tween))
    {
      tween.from[0] = 1;
      tween.color = FLASH_COLOR;
    }
  return tween;
}

const char *
anim_tween_get_title (const AnimTween *tween)
{
  if (tween->kind == ANIM_TWEEN_VALUE)
    return _ (anim_tween_get_property (tween)->label);
  if (tween->kind == ANIM_TWEEN_DELAY)
    return _ ("Delay");
  return tween->kind == ANIM_TWEEN_SEQUENCE ? _ ("Sequence") : _ ("Parallel");
}

char *
anim_tween_summarize (const AnimTween *tween)
{
  const char *separator = tween->channel == ANIM_CHANNEL_SCALE_X ? "×" : ",";
  g_autofree char *from = format_value (tween, tween->from, separator);
  g_autofree char *to = format_value (tween, tween->to, separator);
  GString *text = g_string_new (NULL);

  if (anim_tween_is_tint (tween))
    g_string_printf (text, "#%06x ", tween->color);
  if (tween->kind == ANIM_TWEEN_VALUE)
    g_string_append_printf (text, "%s %s %s · %dt", from, tween->yoyo ? "↔" : "→", to,
                            tween->ticks);
  else if (tween->kind == ANIM_TWEEN_DELAY)
    g_string_printf (text, "%dt", tween->ticks);
  else
    g_string_assign (text, tween->kind == ANIM_TWEEN_SEQUENCE ? _ ("one after another")
                                                              : _ ("all at once"));

  if (tween->repeat > 0)
    g_string_append_printf (text, " ×%d", tween->repeat + 1);
  else if (tween->repeat < 0)
    g_string_append (text, " ∞");
  return g_string_free (text, FALSE);
}
