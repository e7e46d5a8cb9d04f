/* A running game reloads as soon as it sees new data, so all that the data names must be there. */

#include <sys/inotify.h>
#include <unistd.h>

#include "formats/anim-open.h"
#include "formats/export/anim-export-write.h"
#include "support/scratch.h"

#define PROJECT                                                                           \
  "[Project]\nVersion=2\n[Sprite s]\nFile=s.png\nGrid=8x8\n[Sound step]\nFile=step.wav\n" \
  "[Animation a]\nSprite=s\nEvents=0:step;\nFps=%d\n[Animation b]\nMirror=a\n"

static const char wave[] =
    "RIFF\x26\0\0\0WAVEfmt \x10\0\0\0\1\0\1\0\x40\x1f\0\0\x80\x3e\0\0\2\0\x10\0"
    "data\2\0\0\0\0";

static gboolean
is_data (const char *name)
{
  return !g_str_has_suffix (name, ".png") && !g_str_has_suffix (name, ".wav");
}

/* Returns the visible files that were changed in any way, in order. */
static GPtrArray *
export_and_watch (Scratch *scratch, const AnimFormat *format, int fps)
{
  g_autofree char *text = g_strdup_printf (PROJECT, fps);
  const char *path = scratch_write (scratch, "p.animproj", text, -1);
  const char *folder = scratch_path (scratch, "out");
  g_autoptr (AnimOpened) opened = anim_open (path, NULL, NULL, NULL, NULL);
  g_autoptr (AnimTarget) target = anim_target_new (format->id);
  g_autoptr (AnimExport) export = NULL;
  g_autoptr (AnimExportPlan) plan = NULL;
  GPtrArray *changed = g_ptr_array_new_with_free_func (g_free);
  g_autofree char *events = g_malloc (1 << 16);
  int watch = inotify_init1 (IN_NONBLOCK);
  gssize size;

  target->max_size = 10;
  export = anim_export_new (target, opened->snapshot, path, NULL, NULL);
  g_assert_no_errno (g_mkdir_with_parents (folder, 0700));
  g_assert_no_errno (inotify_add_watch (watch, folder, IN_MOVED_TO | IN_MODIFY | IN_ATTRIB));
  g_assert_true (anim_export_write (export, folder, FALSE, &plan, NULL, NULL));

  size = read (watch, events, 1 << 16);
  for (gssize at = 0; at < size;)
    {
      const struct inotify_event *event = (gconstpointer) (events + at);

      if (event->len > 0 && *event->name != '.')
        {
          g_assert_cmpuint (event->mask, ==, IN_MOVED_TO);
          g_ptr_array_add (changed, g_strdup (event->name));
        }
      at += (gssize) (sizeof *event + event->len);
    }
  close (watch);
  return changed;
}

static void
test_format (gconstpointer data)
{
  const AnimFormat *format = data;
  g_autoptr (Scratch) scratch = scratch_new ();
  g_autoptr (GPtrArray) unchanged = NULL;
  g_autoptr (GPtrArray) retimed = NULL;

  /* The second time round, there are files to replace. */
  for (int round = 0; round < 2; round++)
    {
      g_autofree char *sound = g_memdup2 (wave, sizeof wave);
      g_autoptr (GPtrArray) changed = NULL;

      sound[sizeof wave - 1] = (char) round;
      scratch_write (scratch, "step.wav", sound, sizeof wave);
      scratch_write_sheet (scratch, "s.png", 3 + round);
      changed = export_and_watch (scratch, format, 10);

      g_assert_false (is_data (changed->pdata[0]));
      g_assert_cmpint (
          g_ptr_array_find_with_equal_func (changed, "p-sound-step.wav", g_str_equal, NULL), ==,
          (format->holds & ANIM_HOLDS_SOUNDS) != 0);
      for (guint i = 1; i < changed->len; i++)
        g_assert_true (is_data (changed->pdata[i]) || !is_data (changed->pdata[i - 1]));
    }

  unchanged = export_and_watch (scratch, format, 10);
  g_assert_cmpuint (unchanged->len, ==, 0);
  retimed = export_and_watch (scratch, format, 20);
  g_assert_cmpuint (retimed->len, >, 0);
  g_assert_true (is_data (retimed->pdata[0]));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  for (const AnimFormat *const *format = anim_formats; *format != NULL; format++)
    if ((*format)->uses & ANIM_USES_TRIM)
      {
        g_autofree char *name = g_strconcat ("/export-order/", (*format)->id, NULL);

        g_test_add_data_func (name, *format, test_format);
      }
  return g_test_run ();
}
