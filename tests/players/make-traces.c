/* Writes the conformance traces, and their projects' `c` exports, into a folder. */

#include "document/anim-settings.h"
#include "formats/anim-export.h"
#include "formats/anim-open.h"
#include "codecs/anim-png.h"
#include "control-traces.h"
#include "random-project.h"
#include "reference-player.h"

#define CALLS_AN_ANIMATION 50
#define CALLS_TO_THE_CAST 4000

static const char *const tick_rates[] = { "60", "13", "30000/1001" };

static void
write_file (const char *stem, const char *suffix, const void *data, gssize size)
{
  g_autofree char *path = g_strconcat (stem, suffix, NULL);
  g_autoptr (GError) error = NULL;

  g_file_set_contents (path, data, size, &error);
  g_assert_no_error (error);
}

static void
write_sheet (const char *folder)
{
  g_autoptr (AnimImage) image = anim_image_new (RANDOM_SHEET_WIDTH, RANDOM_SHEET_HEIGHT, NULL);
  g_autoptr (GBytes) png = NULL;

  for (int x = 0; x < image->width; x++)
    anim_image_pixel (image, x, x % 11)[3] = 255;
  png = anim_png_encode (image, NULL);
  write_file (folder, "/" RANDOM_SHEET, g_bytes_get_data (png, NULL),
              (gssize) g_bytes_get_size (png));
}

/* To 1,075 ms at common rates, at one that divides no flicks, and in one jump. */
static void
call_beat (Reference *reference)
{
  static const int rates[] = { 30, 60, 144, 130, 0 };

  for (gsize i = 0; i < G_N_ELEMENTS (rates); i++)
    {
      reference_play (reference, "beat");
      for (int step = 0; step < rates[i]; step++)
        reference_advance (reference, 1, rates[i]);
      reference_advance (reference, rates[i] > 0 ? 75 : 1075, 1000);
    }
}

/* A 32-bit float always misses a step on the same side, which would move the cels' boundaries. */
static void
call_floats (Reference *reference)
{
  static const int rates[] = { 10, 24, 25, 30, 50, 60, 100, 120, 144 };

  for (gsize i = 0; i < G_N_ELEMENTS (rates); i++)
    {
      reference_play (reference, "beat");
      for (int step = 0; step < rates[i]; step++)
        reference_advance_float (reference, rates[i]);
    }
}

/* A release on each cel of the first passes, on the way out and on the way home. */
static void
call_overrun (Reference *reference)
{
  for (int ms = 50; ms < 1400; ms += 100)
    {
      reference_play (reference, "overrun");
      reference_advance (reference, ms, 1000);
      reference_release (reference);
      for (int step = 0; step < 8; step++)
        reference_advance (reference, 1, 10);
    }
}

/* To the first flick of each tick, where rounding could leave a step not yet taken. */
static void
call_stairs (Reference *reference)
{
  AnimRate rate = anim_snapshot_get_tick_rate (reference->snapshot);

  reference_play (reference, "stairs");
  for (int tick = 1; tick <= 49; tick++)
    reference_advance (reference, anim_rate_to_time (rate, tick) - reference->now, ANIM_SECOND);
}

static void
call_advance (Reference *reference, GRand *rand)
{
  static const int rates[] = { 30, 50, 60, 144, 165 };
  AnimTime rest = reference_get_rest_of_cel (reference);
  int kind = g_rand_int_range (rand, 0, 100);

  if (kind < 25 && rest < ANIM_SECOND)
    reference_advance (reference, rest - (kind < 8), ANIM_SECOND);
  else if (kind < 55)
    reference_advance (reference, 1, rates[g_rand_int_range (rand, 0, G_N_ELEMENTS (rates))]);
  else if (kind < 95)
    reference_advance (reference, g_rand_int_range (rand, 1, kind < 90 ? 300 : 3000), 1000);
  else if (kind < 98)
    reference_advance (reference, 0, kind % 2);
  else
    reference_advance (reference, -1, 10);
}

static void
call_any (Reference *reference, GRand *rand)
{
  int kind = g_rand_int_range (rand, 0, 100);

  if (kind < 76)
    call_advance (reference, rand);
  else if (kind < 84)
    reference_release (reference);
  else if (kind < 90)
    reference_set_parameter (reference, g_rand_int_range (rand, -2, 23), 20);
  else if (kind < 91)
    reference_set_parameter (reference, 0, 0);
  else if (kind < 98)
    reference_seek (reference, g_rand_int_range (rand, -100, 3000), 1000);
  else /* up to past the end of time, which is 147 days */
    reference_seek (reference, g_rand_int_range (rand, 0, kind < 99 ? 100000 : 15000000), 1);
}

/* Mostly a short name. Small whole vectors often lie halfway between two facings. */
static void
call_cast (Reference *reference, GRand *rand, int kind, gboolean may_turn)
{
  static const char *const owners[] = RANDOM_OWNERS;
  const char *owner = owners[random_chance (rand, 25) ? g_rand_int_range (rand, 1, 3) : 0];
  int number = g_rand_int_range (rand, 0, RANDOM_TURNING), skin = number % RANDOM_SKINS;
  int reach = random_chance (rand, 80) ? 1 : 9, x = g_rand_int_range (rand, -reach, reach + 1);
  g_autofree char *animation = g_strdup_printf ("%sc%d", owner, number);
  g_autofree char *worn = g_strdup_printf ("%ss%d", skin % 2 == 0 ? owner : "", skin);

  if (kind < 1)
    reference_play (reference, "beat");
  else if (kind < 10)
    reference_play (reference, animation);
  else if (kind < 30 && may_turn)
    reference_face (reference, x, g_rand_int_range (rand, -reach, reach + 1));
  else if (kind < 37)
    reference_wear (reference, worn);
  else if (kind < 47)
    reference_take_off (reference, worn);
  else if (kind < 51)
    reference_release (reference);
  else if (kind < 53)
    reference_set_parameter (reference, number, RANDOM_TURNING);
  else if (kind < 59)
    reference_seek (reference, g_rand_int_range (rand, 0, kind < 57 ? 2000 : 30000), 1000);
  else
    call_advance (reference, rand);
}

static void
write_trace (const char *stem, const AnimSnapshot *snapshot, GRand *rand)
{
  g_autoptr (GString) calls = g_string_new (NULL);
  g_autoptr (GString) expected = g_string_new (NULL);
  Reference reference = { snapshot, calls, expected };

  call_beat (&reference);
  call_floats (&reference);
  call_overrun (&reference);
  call_stairs (&reference);
  for (int i = 0; i < RANDOM_ANIMATIONS; i++)
    {
      g_autofree char *name = g_strdup_printf ("a%d", i);

      reference_play (&reference, name);
      for (int call = 0; call < CALLS_AN_ANIMATION; call++)
        call_any (&reference, rand);
    }

  /* These come last, since a player never forgets that it has turned. */
  for (int call = 0; call < CALLS_TO_THE_CAST; call++)
    call_cast (&reference, rand, g_rand_int_range (rand, 0, 100), call > CALLS_TO_THE_CAST / 10);
  anim_playthrough_free (reference.playthrough);

  write_file (stem, ".calls", calls->str, -1);
  write_file (stem, ".expected", expected->str, -1);
}

/* Writes the project and its export. */
static AnimOpened *
write_project (const char *stem, const char *text)
{
  g_autofree char *folder = g_path_get_dirname (stem);
  g_autofree char *path = g_strconcat (stem, ANIM_PROJECT_SUFFIX, NULL);
  g_autoptr (AnimTarget) target = anim_target_new ("c");
  g_autoptr (AnimExport) export = NULL;
  g_autoptr (GError) error = NULL;
  AnimOpened *opened;

  write_file (path, "", text, -1);
  opened = anim_open (path, NULL, NULL, NULL, &error);
  g_assert_no_error (error);
  export = anim_export_new (target, opened->snapshot, path, NULL, &error);
  g_assert_no_error (error);
  anim_write_files (folder, export->files, NULL, &error);
  g_assert_no_error (error);
  return opened;
}

static void
write_set (const char *folder, guint number)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (number);
  g_autofree char *stem = g_strdup_printf ("%s/set%u", folder, number);
  g_autofree char *text = random_project_new (rand, tick_rates[number], FALSE);
  g_autoptr (AnimOpened) opened = write_project (stem, text);

  write_trace (stem, opened->snapshot, rand);
}

static void
write_stepper_set (const char *folder)
{
  g_autofree char *stem = g_strconcat (folder, "/set3", NULL);
  g_autoptr (GString) project = g_string_new (NULL);
  g_autoptr (GString) calls = g_string_new (NULL);
  g_autoptr (GString) expected = g_string_new (NULL);

  control_trace_stepper (project, calls, expected);
  control_trace_handlers (project, calls, expected);
  anim_opened_free (write_project (stem, project->str));
  write_file (stem, ".calls", calls->str, -1);
  write_file (stem, ".expected", expected->str, -1);
}

/* The C player says what these calls give. */
static void
write_control_set (const char *folder)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (4);
  g_autofree char *stem = g_strconcat (folder, "/set4", NULL);
  g_autofree char *text = random_project_new (rand, "30000/1001", TRUE);
  g_autoptr (GString) calls = g_string_new (NULL);

  control_trace_random (rand, calls);
  anim_opened_free (write_project (stem, text));
  write_file (stem, ".calls", calls->str, -1);
}

/* Another project with set 4's names, but for two animations and a skin. */
static void
write_reload_set (const char *folder)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (5);
  g_autofree char *stem = g_strconcat (folder, "/set5", NULL);
  g_autofree char *text = random_project_new (rand, "60", TRUE);
  g_autofree char *renamed = control_trace_rename (text);
  g_autoptr (GString) calls = g_string_new (NULL);

  control_trace_reloads (rand, calls);
  anim_opened_free (write_project (stem, renamed));
  write_file (stem, ".calls", calls->str, -1);
}

int
main (int argc, char **argv)
{
  g_autofree char *folder = g_canonicalize_filename (argc > 1 ? argv[1] : ".", NULL);

  write_sheet (folder);
  for (guint number = 0; number < G_N_ELEMENTS (tick_rates); number++)
    write_set (folder, number);
  write_stepper_set (folder);
  write_control_set (folder);
  write_reload_set (folder);
  return 0;
}
