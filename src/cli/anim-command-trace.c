#include <glib/gi18n.h>
#include <math.h>
#include <stdio.h>
#include <string.h>

#include "cli/anim-cli.h"
#include "core/anim-text.h"
#include "document/anim-settings.h"
#include "document/control/anim-calls.h"

#define DEFAULT_LIMIT 1000

static char *limit_text, *at_text, *parameter_text;
static char **release_texts, **input_texts;
static gboolean with_events, entered;

static const GOptionEntry options[] = {
  { "limit", 0, 0, G_OPTION_ARG_FILENAME, &limit_text, N_ ("Print at most so many cels (1000)"),
    "N" },
  { "at", 0, 0, G_OPTION_ARG_FILENAME, &at_text, N_ ("Print only the cel on screen at this time"),
    "MS" },
  { "param", 0, 0, G_OPTION_ARG_FILENAME, &parameter_text, N_ ("The parameter, from 0 to 1"), "P" },
  { "release", 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &release_texts,
    N_ ("Release at this time; may be repeated"), "MS" },
  { "input", 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &input_texts,
    N_ ("Make a call at a time, such as 0:hold=run or 250:request=jab; may be repeated"),
    N_ ("MS:CALL") },
  { "events", 0, 0, G_OPTION_ARG_NONE, &with_events, N_ ("Also list the events that fire") },
  { "entered", 0, 0, G_OPTION_ARG_NONE, &entered,
    N_ ("Play a game’s animation as it does after Next") },
  { NULL },
};

typedef struct
{
  int limit;
  AnimTime at;
  GArray *inputs; /* of AnimCall */
} Request;

typedef struct
{
  AnimSample sample;
  AnimPlayer player; /* as the row starts */
  AnimPlayer seen;   /* at the time that was asked for, which may be past the end */
} Row;

/* Returns the option that is wrong, or NULL. */
static const char *
parse_request (Request *request, GError **error)
{
  AnimCall parameter = { .kind = ANIM_CALL_PARAMETER }, release = { .kind = ANIM_CALL_RELEASE };

  if (limit_text != NULL && !anim_parse_int (limit_text, 0, G_MAXINT, &request->limit, error))
    return "--limit";
  if (at_text != NULL && !anim_call_parse_time (at_text, &request->at, error))
    return "--at";
  if (parameter_text != NULL &&
      !anim_call_parse_parameter (parameter_text, parameter.numbers, error))
    return "--param";

  anim_calls_add (request->inputs, parameter);
  for (char **text = release_texts; text != NULL && *text != NULL; text++)
    {
      if (!anim_call_parse_time (*text, &release.time, error))
        return "--release";
      anim_calls_add (request->inputs, release);
    }
  for (char **text = input_texts; text != NULL && *text != NULL; text++)
    if (!anim_calls_add_text (request->inputs, *text, error))
      return "--input";
  return NULL;
}

/* In whole numbers, since a double would blur the decimals of a late time. */
static char *
format_ms (AnimTime time)
{
  gint64 size = ABS (time);
  gint64 thousandths = size / ANIM_MILLISECOND * 1000 +
                       (size % ANIM_MILLISECOND * 1000 + ANIM_MILLISECOND / 2) / ANIM_MILLISECOND;
  GString *text = g_string_new (time < 0 && thousandths > 0 ? "-" : "");

  if (time >= ANIM_FOREVER)
    return g_string_free (g_string_append (text, "inf"), FALSE);

  g_string_append_printf (text, "%" G_GINT64_FORMAT ".%03d", thousandths / 1000,
                          (int) (thousandths % 1000));
  while (text->str[text->len - 1] == '0')
    g_string_truncate (text, text->len - 1);
  if (text->str[text->len - 1] == '.')
    g_string_truncate (text, text->len - 1);
  return g_string_free (text, FALSE);
}

static void
print_event (AnimPlayer *player, const char *name, const char *text)
{
  printf ("# event\t%s", (const char *) player->user_data);
  anim_cli_print_column (name);
  anim_cli_print_column (text);
  putchar ('\n');
}

static gboolean
changes_at (const AnimPlaythrough *playthrough, AnimTime time)
{
  AnimPlayer before = anim_playthrough_seek (playthrough, time - 1, NAN);
  AnimPlayer after = anim_playthrough_seek (playthrough, time, NAN);

  return before.shown != after.shown || before.cel != after.cel ||
         before.turn.start != after.turn.start || before.n_worn != after.n_worn ||
         memcmp (before.worn, after.worn, after.n_worn * sizeof *after.worn) != 0;
}

/* The cel at @time, or the part of it in which no input changes what is drawn. */
static Row
find_row (const AnimPlaythrough *playthrough, const Request *request, AnimTime time)
{
  AnimSample sample = anim_playthrough_find_cel (playthrough, time, NAN);
  AnimTime end = anim_time_add (sample.start, sample.duration);

  /* A last cel stays until a call starts something else. */
  if (end < playthrough->end && anim_playthrough_seek (playthrough, end, NAN).finished)
    end = ANIM_FOREVER;
  for (guint i = 0; i < request->inputs->len; i++)
    {
      AnimTime when = g_array_index (request->inputs, AnimCall, i).time;

      if (when <= sample.start || when >= end || !changes_at (playthrough, when))
        continue;
      if (when <= time)
        sample.start = when;
      else
        end = when;
      sample.duration = end < ANIM_FOREVER ? end - sample.start : ANIM_FOREVER;
    }
  return (Row){ sample, anim_playthrough_seek (playthrough, sample.start, NAN),
                anim_playthrough_seek (playthrough, time, NAN) };
}

/* Has the row's player fire its cel's events, unless @previous did so, and makes it @previous. */
static void
print_events (const Row *row, AnimPlayer *previous)
{
  g_autofree char *time = format_ms (row->sample.start);
  AnimPlayer player = row->player;

  player.on_event = with_events ? print_event : NULL;
  player.user_data = time;
  player.fired = previous->fired;
  player.finished = false; /* --at lists the events of a cel that is held, too. */
  anim_player_fire (&player);
  *previous = player;
}

static gboolean
has_facings_or_skins (const AnimPlaythrough *playthrough)
{
  gboolean found = playthrough->data.n_skins > 0;

  for (int i = 0; i < playthrough->data.n_animations; i++)
    found |= playthrough->data.animations[i].facing.name != NULL;
  return found;
}

static void
print_facing_and_skins (const AnimPlayer *player)
{
  g_autoptr (GString) skins = g_string_new (NULL);

  for (int i = 0; i < player->n_worn; i++)
    anim_append_escaped (g_string_append (skins, i > 0 ? ";" : ""),
                         player->data->skins[player->worn[i]].name, ";");
  anim_cli_print_column (player->shown->facing.name != NULL ? player->shown->facing.name : "");
  anim_cli_print_column (skins->str);
}

static void
print_row (const AnimPlaythrough *playthrough, const Row *row)
{
  const AnimSample *sample = &row->sample;
  static const char *const phases[] = { "once", "intro", "loop", "outro" };
  g_autofree char *start = format_ms (sample->start);
  g_autofree char *duration = format_ms (sample->duration);

  if (sample->hidden)
    {
      if (at_text == NULL)
        printf ("# hidden\t%s\t%s\n", start, duration);
      return;
    }

  printf ("%s\t%s", start, duration);
  anim_cli_print_column (anim_compiled_of (sample->definition)->info.name);
  printf ("\t%d\t%d\t%" G_GINT64_FORMAT "\t%s", sample->frame, sample->cel, sample->pass,
          phases[sample->phase]);
  if (sample->shadow_frame >= 0)
    printf ("\t%d", sample->shadow_frame);
  else if (has_facings_or_skins (playthrough))
    putchar ('\t');
  if (has_facings_or_skins (playthrough))
    print_facing_and_skins (&row->seen);
  putchar ('\n');
}

/* Adds to @instants the cels that a call ends as they start. They take no time, but a game has
 * to reach them before it can make the call, so their events fire. */
static gboolean
apply_inputs (AnimPlaythrough *playthrough,
              const Request *request,
              GArray *instants,
              GError **error)
{
  AnimTime started = 0; /* when a call last began a turn, whose events wait for the next advance */

  for (guint i = 0; i < request->inputs->len; i++)
    {
      const AnimCall *input = &g_array_index (request->inputs, AnimCall, i);
      AnimPlayer before = anim_playthrough_seek (playthrough, input->time, NAN);
      Row row = find_row (playthrough, request, input->time);
      gboolean ends = FALSE;
      AnimTurn after;

      if (!anim_call_apply (input, playthrough, error))
        return FALSE;

      after = anim_playthrough_seek (playthrough, input->time, NAN).turn;
      if (input->kind == ANIM_CALL_RELEASE)
        ends = row.sample.definition->mode == ANIM_MODE_PARAMETERIZED;
      else if (after.start != before.turn.start || after.animation != before.animation)
        {
          ends = input->time > started;
          started = input->time;
        }
      if (ends && !before.finished && row.sample.start == input->time)
        g_array_append_val (instants, row);
    }
  return TRUE;
}

static void
print_all (const AnimPlaythrough *playthrough, const GArray *instants, const Request *request)
{
  AnimTime time = 0, end = playthrough->end;
  AnimPlayer previous = { .fired.animation = -1 };
  guint next = 0;

  printf ("# start\tduration\tanimation\tframe\tcel\tpass\tphase\tshadow%s\n",
          has_facings_or_skins (playthrough) ? "\tfacing\tskins" : "");
  for (int count = 0; count < request->limit || time >= end;)
    {
      Row row;

      for (; next < instants->len && g_array_index (instants, Row, next).sample.start <= time;
           next++)
        print_events (&g_array_index (instants, Row, next), &previous);
      if (time >= end)
        break;

      row = find_row (playthrough, request, time);
      print_row (playthrough, &row);
      print_events (&row, &previous);
      count += !row.sample.hidden;
      time = anim_time_add (row.sample.start, row.sample.duration);
    }
  puts (time >= end && end < ANIM_FOREVER ? "# end" : "# continues");
}

/* Prints the problems of every record that is played, and returns whether none is an error.
 * A schedule plays even if its animation has errors. */
static gboolean
check_records (const AnimOpened *opened, const char *path, const AnimPlaythrough *playthrough)
{
  g_autoptr (GHashTable) seen = g_hash_table_new (NULL, NULL);
  gconstpointer settings = anim_snapshot_get (opened->snapshot, NULL, ANIM_SETTINGS_ID);
  gboolean clean = anim_cli_check (opened, path, settings);
  g_autoptr (GPtrArray) all = g_ptr_array_new ();

  g_ptr_array_extend (all, playthrough->animations, NULL, NULL);
  g_ptr_array_extend (all, playthrough->facings, NULL, NULL);
  for (guint i = 0; i < all->len; i++)
    {
      const AnimCompiled *compiled = all->pdata[i];
      gconstpointer records[] = {
        compiled->sprite, anim_snapshot_get (opened->snapshot, NULL, compiled->original->record.id),
        compiled->animation
      };
      gboolean plays_anyway =
          compiled->info.definition.schedule != NULL &&
          (compiled->sprite != NULL || compiled->animation->sprite.name == NULL);

      for (gsize j = 0; j < G_N_ELEMENTS (records); j++)
        if (records[j] != NULL && g_hash_table_add (seen, (gpointer) records[j]))
          clean &= anim_cli_check (opened, path, records[j]) || plays_anyway;
    }
  return clean;
}

static AnimExit
trace (const char *path, const char *name, const Request *request)
{
  g_autoptr (AnimOpened) opened = anim_cli_open (path);
  const AnimAnimation *animation =
      opened != NULL ? anim_cli_find (opened, path, &anim_animation_kind, name) : NULL;
  g_autoptr (AnimPlaythrough) playthrough =
      animation != NULL
          ? anim_playthrough_new_entered (opened->snapshot, animation,
                                          entered ? ANIM_ENTRANCE_NEXT : ANIM_ENTRANCE_CREATED)
          : NULL;
  g_autoptr (GArray) instants = g_array_new (FALSE, FALSE, sizeof (Row));
  g_autoptr (GError) error = NULL;

  if (playthrough == NULL)
    return ANIM_EXIT_FAILED;

  anim_playthrough_set_seed (playthrough, 0,
                             (guint32) anim_snapshot_get_settings (opened->snapshot)->seed);
  if (!apply_inputs (playthrough, request, instants, &error))
    return anim_cli_fail (path, error);
  if (!check_records (opened, path, playthrough))
    return ANIM_EXIT_FAILED;

  if (at_text != NULL)
    {
      Row row = find_row (playthrough, request, request->at);

      print_row (playthrough, &row);
      print_events (&row, &(AnimPlayer){ .fired.animation = -1 });
    }
  else
    print_all (playthrough, instants, request);
  return ANIM_EXIT_DONE;
}

static AnimExit
run_trace (char **arguments)
{
  g_autoptr (GArray) inputs = anim_calls_new ();
  g_autoptr (GError) error = NULL;
  Request request = { .limit = DEFAULT_LIMIT, .inputs = inputs };
  const char *wrong = parse_request (&request, &error);

  if (wrong != NULL)
    return anim_cli_misuse ("%s: %s", wrong, error->message);
  return trace (arguments[0], arguments[1], &request);
}

const AnimCommand anim_command_trace = {
  .name = "trace",
  .parameters = "FILE ANIMATION",
  .summary = N_ ("Print each cel that an animation shows, with its times"),
  .min_arguments = 2,
  .max_arguments = 2,
  .options = options,
  .shuns_pixels = TRUE,
  .run = run_trace,
};
