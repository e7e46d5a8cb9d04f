#include "cli/anim-trace-inputs.h"

#include <glib/gi18n.h>
#include <string.h>

#include "core/anim-error.h"
#include "core/anim-text.h"

struct AnimCall
{
  const char *name;
  const char *usage; /* what follows the name; empty if it takes no argument */

  /* These are optional. With a kind, the argument names a record, which apply is given. */
  gboolean (*parse) (const char *text, double *numbers, GError **error);
  const AnimKind *kind;
  void (*apply) (AnimPlaythrough *playthrough, const AnimInput *input, gconstpointer record);
};

gboolean
anim_trace_parse_time (const char *text, AnimTime *time, GError **error)
{
  double ms;

  if (!anim_parse_double (text, &ms, error))
    return FALSE;
  *time = anim_time_from_ms (ms);
  return TRUE;
}

gboolean
anim_trace_parse_parameter (const char *text, double *parameter, GError **error)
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

static void
face (AnimPlaythrough *playthrough, const AnimInput *input, gconstpointer record)
{
  anim_playthrough_face (playthrough, input->time, input->numbers[0], input->numbers[1]);
}

static void
wear (AnimPlaythrough *playthrough, const AnimInput *input, gconstpointer skin)
{
  anim_playthrough_wear (playthrough, input->time, skin);
}

static void
take_off (AnimPlaythrough *playthrough, const AnimInput *input, gconstpointer skin)
{
  anim_playthrough_take_off (playthrough, input->time, skin);
}

static void
release (AnimPlaythrough *playthrough, const AnimInput *input, gconstpointer record)
{
  anim_playthrough_release (playthrough, input->time);
}

static const AnimCall calls[] = {
  { "face", "=X,Y", parse_vector, NULL, face },
  { "wear", "=SKIN", NULL, &anim_skin_kind, wear },
  { "take_off", "=SKIN", NULL, &anim_skin_kind, take_off },
  { "parameter", "=P", anim_trace_parse_parameter },
  { "release", "", NULL, NULL, release },
};

static const AnimCall *
find_call (const char *text, GError **error)
{
  g_autoptr (GString) all = g_string_new (NULL);

  for (const AnimCall *call = calls; call < calls + G_N_ELEMENTS (calls); call++)
    {
      if (g_str_has_prefix (text, call->name) && text[strlen (call->name)] == *call->usage)
        return call;
      g_string_append_printf (all, "%s%s%s", all->len > 0 ? ", " : "", call->name, call->usage);
    }
  anim_fail (error, ANIM_ERROR_INVALID, _ ("“%s” is not one of the calls %s"), text, all->str);
  return NULL;
}

gboolean
anim_inputs_add (GArray *inputs, const char *time, const char *call, GError **error)
{
  const char *equals = strchr (call, '=');
  AnimInput input = { .call = find_call (call, error), .argument = equals ? equals + 1 : NULL };
  guint place = inputs->len;

  if (input.call == NULL || !anim_trace_parse_time (time, &input.time, error) ||
      (input.call->parse != NULL && !input.call->parse (input.argument, input.numbers, error)))
    return FALSE;

  input.time = MAX (input.time, 0);
  while (place > 0 && g_array_index (inputs, AnimInput, place - 1).time > input.time)
    place--;
  g_array_insert_val (inputs, place, input);
  return TRUE;
}

gboolean
anim_input_apply (const AnimInput *input, AnimPlaythrough *playthrough, GError **error)
{
  const AnimSnapshot *snapshot = playthrough->snapshot;
  const AnimKind *kind = input->call->kind;
  const AnimCharacter *character =
      anim_record_get_character (&playthrough->first->animation->record, snapshot);
  gconstpointer record =
      kind != NULL ? anim_character_look_up (character, snapshot, kind, input->argument) : NULL;

  if (kind != NULL && record == NULL)
    return anim_fail (error, ANIM_ERROR_NOT_FOUND, _ ("There is no [%s %s]"), kind->group,
                      input->argument);
  if (input->call->apply != NULL)
    input->call->apply (playthrough, input, record);
  return TRUE;
}

gboolean
anim_input_is_release (const AnimInput *input)
{
  return input->call->apply == release;
}

double
anim_inputs_get_parameter (const GArray *inputs, AnimTime time, double initial)
{
  for (guint i = inputs->len; i-- > 0;)
    {
      const AnimInput *input = &g_array_index (inputs, AnimInput, i);

      if (input->time <= MAX (time, 0) && input->call->parse == anim_trace_parse_parameter)
        return input->numbers[0];
    }
  return initial;
}
