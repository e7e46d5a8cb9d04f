#include <glib/gi18n.h>
#include <stdio.h>

#include "cli/anim-cli.h"
#include "core/anim-text.h"
#include "document/compile/anim-playthrough.h"

#define DEFAULT_LIMIT 1000

static char *limit_text, *at_text, *parameter_text;
static char **release_texts;
static gboolean with_events, entered;

static const GOptionEntry options[] = {
  { "limit", 0, 0, G_OPTION_ARG_FILENAME, &limit_text, N_ ("Print at most so many cels (1000)"),
    "N" },
  { "at", 0, 0, G_OPTION_ARG_FILENAME, &at_text, N_ ("Print only the cel on screen at this time"),
    "MS" },
  { "param", 0, 0, G_OPTION_ARG_FILENAME, &parameter_text, N_ ("The parameter, from 0 to 1"), "P" },
  { "release", 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &release_texts,
    N_ ("Release at this time; may be repeated"), "MS" },
  { "events", 0, 0, G_OPTION_ARG_NONE, &with_events, N_ ("Also list the events that fire") },
  { "entered", 0, 0, G_OPTION_ARG_NONE, &entered,
    N_ ("Play a game’s animation as it does after Next") },
  { NULL },
};

typedef struct
{
  int limit;
  AnimTime at;
  double parameter;
  GArray *releases; /* of AnimTime, rising */
} Request;

typedef struct
{
  AnimSample sample;
  AnimPlayer player;
} Row;

static gboolean
parse_time (const char *text, AnimTime *time, GError **error)
{
  double ms;

  if (!anim_parse_double (text, &ms, error))
    return FALSE;
  *time = anim_time_from_ms (ms);
  return TRUE;
}

/* The rules say what infinity and NaN play as, so they are let through. */
static gboolean
parse_parameter (const char *text, double *parameter, GError **error)
{
  char *end;

  *parameter = g_ascii_strtod (text, &end);
  return (end != text && *end == '\0') || anim_parse_double (text, parameter, error);
}

static int
compare_times (gconstpointer a, gconstpointer b)
{
  AnimTime first = *(const AnimTime *) a, second = *(const AnimTime *) b;

  return (first > second) - (first < second);
}

/* Returns the option that is wrong, or NULL. */
static const char *
parse_request (Request *request, GError **error)
{
  if (limit_text != NULL && !anim_parse_int (limit_text, 0, G_MAXINT, &request->limit, error))
    return "--limit";
  if (at_text != NULL && !parse_time (at_text, &request->at, error))
    return "--at";
  if (parameter_text != NULL && !parse_parameter (parameter_text, &request->parameter, error))
    return "--param";

  for (char **text = release_texts; text != NULL && *text != NULL; text++)
    {
      AnimTime time;

      if (!parse_time (*text, &time, error))
        return "--release";
      time = MAX (time, 0);
      g_array_append_val (request->releases, time);
    }
  g_array_sort (request->releases, compare_times);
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

static Row
find_row (const AnimPlaythrough *playthrough, AnimTime time, double parameter)
{
  AnimSample sample = anim_playthrough_find_cel (playthrough, time, parameter);

  return (Row){ sample, anim_playthrough_seek (playthrough, sample.start, parameter) };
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

static void
print_sample (const AnimSample *sample)
{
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
  putchar ('\n');
}

/* Returns the cels that a release ends as they start. They take no time, but a game has to
 * reach them before it can release them, so their events fire. */
static GArray *
make_releases (AnimPlaythrough *playthrough, const Request *request)
{
  GArray *instants = g_array_new (FALSE, FALSE, sizeof (Row));

  for (guint i = 0; i < request->releases->len; i++)
    {
      AnimTime time = g_array_index (request->releases, AnimTime, i);
      Row row = find_row (playthrough, time, request->parameter);

      if (anim_playthrough_release (playthrough, time) &&
          row.sample.definition->mode == ANIM_MODE_PARAMETERIZED && row.sample.start == time)
        g_array_append_val (instants, row);
    }
  return instants;
}

static void
print_all (const AnimPlaythrough *playthrough, const GArray *instants, const Request *request)
{
  AnimTime time = 0, end = playthrough->end;
  AnimPlayer previous = { .fired.animation = -1 };
  guint next = 0;

  puts ("# start\tduration\tanimation\tframe\tcel\tpass\tphase\tshadow");
  for (int count = 0; count < request->limit || time >= end;)
    {
      Row row;

      for (; next < instants->len && g_array_index (instants, Row, next).sample.start <= time;
           next++)
        print_events (&g_array_index (instants, Row, next), &previous);
      if (time >= end)
        break;

      row = find_row (playthrough, time, request->parameter);
      print_sample (&row.sample);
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

  for (guint i = 0; i < playthrough->animations->len; i++)
    {
      const AnimCompiled *compiled = playthrough->animations->pdata[i];
      gconstpointer records[] = { compiled->sprite, compiled->original, compiled->animation };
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
  g_autoptr (GArray) instants = NULL;

  if (playthrough == NULL || !check_records (opened, path, playthrough))
    return ANIM_EXIT_FAILED;

  instants = make_releases (playthrough, request);
  if (at_text != NULL)
    {
      Row row = find_row (playthrough, request->at, request->parameter);

      print_sample (&row.sample);
      print_events (&row, &(AnimPlayer){ .fired.animation = -1 });
    }
  else
    print_all (playthrough, instants, request);
  return ANIM_EXIT_DONE;
}

static AnimExit
run_trace (char **arguments)
{
  g_autoptr (GArray) releases = g_array_new (FALSE, FALSE, sizeof (AnimTime));
  g_autoptr (GError) error = NULL;
  Request request = { .limit = DEFAULT_LIMIT, .releases = releases };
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
  .run = run_trace,
};
