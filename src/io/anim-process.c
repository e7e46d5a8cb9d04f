#include "io/anim-process.h"

#include <glib-unix.h>
#include <sys/mman.h>

#include "core/anim-text.h"
#include "io/anim-disk.h"

#define HUGE_PAGE_BYTES (2 << 20)

static volatile sig_atomic_t interrupted;

/* GLib's clock counts microseconds, in which a cheap tick would take no time. */
double
anim_read_clock (gpointer unused)
{
  struct timespec now;

  clock_gettime (CLOCK_MONOTONIC, &now);
  return (double) now.tv_sec * 1e3 + (double) now.tv_nsec / 1e6;
}

guint64
anim_measure_memory (void)
{
  g_autofree char *sizes = NULL;
  const char *resident;

  if (!g_file_get_contents ("/proc/self/statm", &sizes, NULL, NULL))
    return 0;

  resident = strchr (sizes, ' ');
  return resident != NULL ? g_ascii_strtoull (resident, NULL, 10) * sysconf (_SC_PAGESIZE) : 0;
}

/* A line of the map ends with an inode and a path, which is marked if the file has been replaced
 * since it was loaded. */
char *
anim_describe_code (void)
{
  g_autoptr (GPtrArray) files = g_ptr_array_new_null_terminated (64, g_free, TRUE);
  g_autofree char *map = NULL;
  g_auto (GStrv) lines = NULL;

  if (!g_file_get_contents ("/proc/self/maps", &map, NULL, NULL))
    return NULL;

  lines = g_strsplit (map, "\n", -1);
  for (char **line = lines; *line != NULL; line++)
    if (strstr (*line, " r-xp ") != NULL && strchr (*line, '/') != NULL)
      {
        AnimStamp stamp = anim_disk_read_stamp (strchr (*line, '/'));

        g_ptr_array_add (files,
                         g_strdup_printf ("%s %" G_GINT64_FORMAT " %" G_GINT64_FORMAT,
                                          strstr (*line, " r-xp "), stamp.size, stamp.changed_ns));
      }
  g_ptr_array_sort (files, anim_compare_strings);
  return files->len > 0 ? g_strjoinv ("\n", (char **) files->pdata) : NULL;
}

void
anim_prefer_huge_pages (guint8 *memory, gsize size)
{
  gsize lead = -(guintptr) memory % HUGE_PAGE_BYTES;

  if (size >= (gsize) 2 * HUGE_PAGE_BYTES)
    madvise (memory + lead, (size - lead) & -HUGE_PAGE_BYTES, MADV_HUGEPAGE);
}

void
anim_on_termination (GSourceFunc func, gpointer data)
{
  g_unix_signal_add (SIGTERM, func, data);
  g_unix_signal_add (SIGINT, func, data);
  g_unix_signal_add (SIGHUP, func, data);
}

static void
note_interrupt (int number)
{
  interrupted = TRUE;
}

void
anim_catch_interrupts (void)
{
  signal (SIGINT, note_interrupt);
  signal (SIGTERM, note_interrupt);
  signal (SIGXFSZ, SIG_IGN);
}

gboolean
anim_was_interrupted (void)
{
  return interrupted;
}
