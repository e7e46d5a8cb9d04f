#include "document/control/anim-calls.h"

#include <glib/gi18n.h>
#include <math.h>
#include <string.h>

#include "core/anim-error.h"
#include "core/anim-text.h"

/* So many decimals of a millisecond tell any two flicks apart. */
#define MOST_DECIMALS 6

gboolean
anim_call_parse_time (const char *text, AnimTime *time, GError **error)
{
  double ms;

  if (!anim_parse_double (text, &ms, error))
    return FALSE;
  *time = anim_time_from_ms (ms);
  return TRUE;
}

gboolean
anim_call_parse_parameter (const char *text, double *parameter, GError **error)
{
  char *end;

  *parameter = g_ascii_strtod (text, &end);
  return (end != text && *end == '\0') || anim_parse_double (text, parameter, error);
}

static gboolean
parse_vector (const char *text, double *numbers, GError **error)
{
  AnimBearing bearing;

  if (!g_ascii_isalpha (*text))
    return anim_parse_doubles (text, 2, numbers, error);
  if (!anim_bearing_parse (text, &bearing, error))
    return FALSE;
  anim_bearing_to_vector (bearing, &numbers[0], &numbers[1]);
  return TRUE;
}

static gboolean
parse_seed (const char *text, double *numbers, GError **error)
{
  guint64 seed;

  if (!g_ascii_string_to_unsigned (text, 10, 0, G_MAXUINT32, &seed, NULL))
    return anim_fail (error, ANIM_ERROR_INVALID, _ ("“%s” is not a seed from 0 to %u"), text,
                      G_MAXUINT32);
  *numbers = (double) seed;
  return TRUE;
}

static const struct
{
  const char *name;
  const char *usage;    /* what follows the name; empty if it takes no argument */
  const AnimKind *kind; /* of the record that the argument names, if it does */
  gboolean (*parse) (const char *text, double *numbers, GError **error);
  int n_numbers;
} forms[] = {
  [ANIM_CALL_HOLD] = { "hold", "=ANIMATION", &anim_animation_kind },
  [ANIM_CALL_REQUEST] = { "request", "=ANIMATION", &anim_animation_kind },
  [ANIM_CALL_PLAY] = { "play", "=ANIMATION", &anim_animation_kind },
  [ANIM_CALL_FACE] = { "face", "=X,Y", NULL, parse_vector, 2 },
  [ANIM_CALL_WEAR] = { "wear", "=SKIN", &anim_skin_kind },
  [ANIM_CALL_TAKE_OFF] = { "take_off", "=SKIN", &anim_skin_kind },
  [ANIM_CALL_PARAMETER] = { "parameter", "=P", NULL, anim_call_parse_parameter, 1 },
  [ANIM_CALL_RELEASE] = { "release", "" },
  [ANIM_CALL_SEED] = { "seed", "=N", NULL, parse_seed, 1 },
};

static void
clear_call (gpointer call)
{
  g_free (((AnimCall *) call)->named.name);
}

GArray *
anim_calls_new (void)
{
  GArray *calls = g_array_new (FALSE, FALSE, sizeof (AnimCall));

  g_array_set_clear_func (calls, clear_call);
  return calls;
}

void
anim_calls_add (GArray *calls, AnimCall call)
{
  guint place = calls->len;

  call.time = MAX (call.time, 0);
  call.named.name = g_strdup (call.named.name);
  while (place > 0 && g_array_index (calls, AnimCall, place - 1).time > call.time)
    place--;
  g_array_insert_val (calls, place, call);
}

static gboolean
find_kind (const char *text, AnimCallKind *kind, GError **error)
{
  g_autoptr (GString) all = g_string_new (NULL);

  for (*kind = 0; *kind < G_N_ELEMENTS (forms); (*kind)++)
    {
      const char *name = forms[*kind].name, *usage = forms[*kind].usage;

      if (g_str_has_prefix (text, name) && text[strlen (name)] == *usage)
        return TRUE;
      g_string_append_printf (all, "%s%s%s", all->len > 0 ? ", " : "", name, usage);
    }
  return anim_fail (error, ANIM_ERROR_INVALID, _ ("“%s” is not one of these calls: %s"), text,
                    all->str);
}

/* The call's name is part of @text. */
static gboolean
parse_call (const char *text, AnimCall *call, GError **error)
{
  g_autofree char *valid = g_utf8_make_valid (text, -1);
  g_autofree char *time = g_strndup (text, strcspn (text, ":"));
  const char *colon = strchr (text, ':');

  if (colon == NULL || !g_str_equal (text, valid))
    return anim_fail (error, ANIM_ERROR_INVALID, _ ("“%s” is not MS:CALL"), valid);
  if (!find_kind (colon + 1, &call->kind, error) ||
      !anim_call_parse_time (time, &call->time, error))
    return FALSE;

  call->time = MAX (call->time, 0);
  call->named.name = forms[call->kind].kind != NULL ? strchr (colon, '=') + 1 : NULL;
  return forms[call->kind].parse == NULL ||
         forms[call->kind].parse (strchr (colon, '=') + 1, call->numbers, error);
}

gboolean
anim_calls_add_text (GArray *calls, const char *text, GError **error)
{
  AnimCall call = { 0 };

  if (!parse_call (text, &call, error))
    return FALSE;
  anim_calls_add (calls, call);
  return TRUE;
}

static double
shorten_ms (AnimTime time)
{
  double ms = (double) time / ANIM_MILLISECOND, scale = 1;

  for (int i = 0; i < MOST_DECIMALS && anim_time_from_ms (ceil (ms * scale) / scale) != time; i++)
    scale *= 10;
  return ceil (ms * scale) / scale;
}

char *
anim_call_format (const AnimCall *call)
{
  GString *text = g_string_new (NULL);

  anim_append_double (text, shorten_ms (call->time));
  g_string_append_printf (text, ":%s%.1s%s", forms[call->kind].name, forms[call->kind].usage,
                          call->named.name != NULL ? call->named.name : "");
  anim_append_doubles (text, forms[call->kind].n_numbers, call->numbers);
  return g_string_free (text, FALSE);
}

static void
copy_call (gpointer call)
{
  ((AnimCall *) call)->named.name = g_strdup (((AnimCall *) call)->named.name);
}

static gboolean
parse_item (const AnimField *field, const char *text, gpointer slot, GError **error)
{
  g_autofree char *plain = anim_unescape (text);
  AnimCall call = { 0 };

  if (!parse_call (plain, &call, error))
    return FALSE;
  copy_call (&call);
  *(AnimCall *) slot = call;
  return TRUE;
}

static void
format_item (const AnimField *field, gconstpointer call, GString *out)
{
  g_autofree char *text = anim_call_format (call);

  anim_append_escaped (out, text, ";");
}

static int
compare_times (gconstpointer a, gconstpointer b)
{
  AnimTime one = ((const AnimCall *) a)->time, other = ((const AnimCall *) b)->time;

  return (one > other) - (one < other);
}

static void
visit_calls (const AnimField *field, gpointer slot, AnimReferenceFunc func, gpointer data)
{
  GArray *calls = *(GArray **) slot;

  for (guint i = 0; calls != NULL && i < calls->len; i++)
    {
      AnimCall *call = &g_array_index (calls, AnimCall, i);

      if (call->named.name != NULL)
        func (&call->named, forms[call->kind].kind, data);
    }
}

const AnimFieldType anim_calls_type = {
  .size = sizeof (GArray *),
  .parse = anim_items_parse,
  .format = anim_items_format,
  .item =
      &(const AnimFieldType){ sizeof (AnimCall), parse_item, format_item, copy_call, clear_call },
  .foreach_reference = visit_calls,
  .order = compare_times,
};

const char *
anim_calls_find_unknown (const GArray *calls,
                         const AnimAnimation *first,
                         const AnimSnapshot *snapshot)
{
  const AnimRecord *played = &first->record;

  for (guint i = 0; i < calls->len; i++)
    {
      const AnimCall *call = &g_array_index (calls, AnimCall, i);
      const AnimRecord *found;

      if (call->named.name == NULL)
        continue;

      found = anim_character_look_up (anim_record_get_character (played, snapshot), snapshot,
                                      forms[call->kind].kind, call->named.name);
      if (found == NULL)
        return call->named.name;
      if (call->kind == ANIM_CALL_PLAY)
        played = found;
    }
  return NULL;
}

static gconstpointer
look_up (const AnimCall *call, const AnimPlaythrough *playthrough)
{
  const AnimCompiled *first =
      playthrough->animations->pdata[anim_playthrough_seek (playthrough, call->time, NAN).first];
  const AnimSnapshot *snapshot = playthrough->snapshot;

  return anim_character_look_up (anim_record_get_character (&first->animation->record, snapshot),
                                 snapshot, forms[call->kind].kind, call->named.name);
}

gboolean
anim_call_apply (const AnimCall *call, AnimPlaythrough *playthrough, GError **error)
{
  const AnimKind *kind = forms[call->kind].kind;
  gconstpointer record = kind != NULL ? look_up (call, playthrough) : NULL;

  if (kind != NULL && record == NULL)
    return anim_fail (error, ANIM_ERROR_NOT_FOUND, _ ("There is no [%s %s]"), kind->group,
                      call->named.name);

  switch (call->kind)
    {
    case ANIM_CALL_HOLD:
      anim_playthrough_hold (playthrough, call->time, record);
      break;
    case ANIM_CALL_REQUEST:
      anim_playthrough_request (playthrough, call->time, record);
      break;
    case ANIM_CALL_PLAY:
      anim_playthrough_play (playthrough, call->time, record);
      break;
    case ANIM_CALL_FACE:
      anim_playthrough_face (playthrough, call->time, call->numbers[0], call->numbers[1]);
      break;
    case ANIM_CALL_WEAR:
      anim_playthrough_wear (playthrough, call->time, record);
      break;
    case ANIM_CALL_TAKE_OFF:
      anim_playthrough_take_off (playthrough, call->time, record);
      break;
    case ANIM_CALL_PARAMETER:
      anim_playthrough_set_parameter (playthrough, call->time, call->numbers[0]);
      break;
    case ANIM_CALL_SEED:
      anim_playthrough_set_seed (playthrough, call->time, (guint32) call->numbers[0]);
      break;
    case ANIM_CALL_RELEASE:
    default:
      anim_playthrough_release (playthrough, call->time);
    }
  return TRUE;
}

gboolean
anim_calls_apply (const GArray *calls, AnimPlaythrough *playthrough, GError **error)
{
  for (guint i = 0; i < calls->len; i++)
    if (!anim_call_apply (&g_array_index (calls, AnimCall, i), playthrough, error))
      return FALSE;
  return TRUE;
}
