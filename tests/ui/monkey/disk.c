#include "ui/monkey/monkey.h"

#include <glib/gstdio.h>

#include "codecs/anim-png.h"
#include "ui/dialogs/anim-chooser.h"

#define INI                                                                                    \
  "[BOOM]\nStart=2\nLoopStart=2\nLoopEnd=6\nLoopCount=3\nRate=300\nNext=SMOKE\nShadow=yes\n\n" \
  "[SMOKE]\nLoopEnd=8\nLoopCount=-1\nRandomRate=200,400\nrate=1\n\n"                           \
  "[SPARK]\nEnd=5\nPingPong=yes\nNext=GONE\n\n[DART]\nAnimLow=0\nAnimHigh=3\nAnimRate=2\n"

/* What the files held before another program changed them, by path. */
static GHashTable *originals;

static struct
{
  GtkFileChooserAction action;
  gboolean many;
  gpointer widget; /* weak; NULL when no chooser is open */
  AnimChosenFunc chosen;
} open_chooser;

static GBytes *
read_file (const char *path)
{
  g_autoptr (GFile) file = g_file_new_for_path (path);

  return g_file_load_bytes (file, NULL, NULL, NULL);
}

static void
write_file (const char *path, GBytes *bytes)
{
  g_assert_true (g_file_set_contents_full (path, g_bytes_get_data (bytes, NULL),
                                           (gssize) g_bytes_get_size (bytes),
                                           G_FILE_SET_CONTENTS_CONSISTENT, 0666, NULL));
}

/* Here every animation has a compass and skins, and there is a stray group to delete. */
#define CAST                                                                                     \
  "[Project]\nVersion=2\n[Sprite s]\nFile=strip.png\nGrid=8x8\n"                                 \
  "[Character c]\nFacing=S\nMirrored=true\nBox hurt=1,1,4x4\n"                                   \
  "[Animation c/idle]\nSprite=s\nFrames=0;1;\n[Facing E c/idle]\nFrames=2;3;\nBox hit=2,2,5x5\n" \
  "[Facing 22.5 c/idle]\nMirror=E\n[Facing N gone]\nFrames=0;\n"                                 \
  "[Animation c/run]\nSprite=s\nFacing=E\nFrames=4;5;\nMode=oneshot\nNext=idle\n"                \
  "Cancel run=0;1:idle\nCancel gone=1\nPoint hand=4,4@30\nAttach hand=idle\n"                    \
  "Attach foot=gone\n[Animation c/nap]\nSprite=s\nLoopCount=2\nNextOneOf=3:nap;1:run;1:gone\n"   \
  "[Skin c/orc]\nSprite s=s\n[Skin c/hat]\nLayer=1\nSprite s=s\n"

Scratch *
disk_new (void)
{
  static const char *const sample[] = { "sample.animproj", "fox.png",   "burst.png",
                                        "heart.png",       "frog.png",  "hat.png",
                                        "fight.png",       "spark.png", "sounds/step.wav" };
  Scratch *disk = scratch_new ();

  for (gsize i = 0; i < G_N_ELEMENTS (sample); i++)
    {
      g_autoptr (GBytes) bytes =
          read_file (g_test_get_filename (G_TEST_DIST, "../data/sample", sample[i], NULL));

      scratch_write (disk, sample[i], g_bytes_get_data (bytes, NULL),
                     (gssize) g_bytes_get_size (bytes));
    }
  scratch_write (disk, "mod/artmd.ini", INI, -1);
  scratch_write (disk, "small.animproj", "[Project]\nVersion=1\n[Sprite s]\nFile=strip.png\n", -1);
  scratch_write (disk, "cast.animproj", CAST, -1);
  scratch_write (disk, "broken.animproj", "[Project\n", -1);
  scratch_write (disk, "notes.png", "This is no picture.", -1);
  scratch_write (disk, "out/sample.json", "{\"owner\": \"the game\"}", -1);
  scratch_write_sheet (disk, "strip.png", 6);
  scratch_write_sheet (disk, "frames/walk1.png", 2);
  scratch_write_sheet (disk, "frames/walk2.png", 2);
  return disk;
}

/* The sheet loses its last row, gains a copy of its first, or has its two halves change places. */
static GBytes *
redraw (GBytes *png)
{
  g_autoptr (AnimImage) old =
      anim_png_decode (g_bytes_get_data (png, NULL), g_bytes_get_size (png), NULL);
  g_autoptr (AnimImage) image = NULL;
  int change = g_rand_int_range (dice, -1, 2), half;

  if (old == NULL)
    return g_bytes_ref (png);

  half = change == 0 ? old->width / 2 : 0;
  image = anim_image_new (old->width, MAX (old->height + change * 48, 8), NULL);
  for (int x = -half; x < image->width; x += old->width)
    for (int y = 0; y < image->height; y += old->height)
      anim_image_copy (image, x, y, old, (AnimRect){ 0, 0, old->width, old->height });
  return anim_png_encode (image, NULL);
}

/* The document gains an animation or a merge conflict, or its first speed changes. */
static GBytes *
rewrite (GBytes *document, gboolean ini)
{
  GString *text =
      g_string_new_len (g_bytes_get_data (document, NULL), (gssize) g_bytes_get_size (document));
  int number = g_rand_int_range (dice, 0, 1000);

  if (one_in (4))
    g_string_append (text, "\n<<<<<<< ours\n=======\n>>>>>>> theirs\n");
  else if (one_in (2))
    g_string_replace (text, ini ? "Rate=" : "Fps=", ini ? "Rate=1" : "Fps=1", 1);
  else if (ini)
    g_string_append_printf (text, "\n[THEIRS%d]\nEnd=3\n", number);
  else
    g_string_append_printf (text, "\n[Animation theirs%d]\nSprite=fox\nFrames=1;2;\n", number);
  return g_string_free_to_bytes (text);
}

void
disk_restore (Scratch *disk)
{
  GHashTableIter iter;
  gpointer path, bytes;

  if (originals == NULL)
    return;

  g_test_message ("the files come back");
  g_hash_table_iter_init (&iter, originals);
  while (g_hash_table_iter_next (&iter, &path, &bytes))
    write_file (path, bytes);
  g_clear_pointer (&originals, g_hash_table_unref);
}

void
disk_change (Scratch *disk, const char *document)
{
  static const char *const art[] = { "fox.png", "fox.png", "burst.png", "strip.png",
                                     "frames/walk2.png" };
  gboolean is_art = document == NULL || one_in (2);
  const char *path = is_art ? scratch_path (disk, PICK (art)) : document;
  g_autoptr (GBytes) before = read_file (path), after = NULL;

  if (before == NULL || (originals != NULL && one_in (3)))
    {
      disk_restore (disk);
      return;
    }

  if (originals == NULL)
    originals =
        g_hash_table_new_full (g_str_hash, g_str_equal, g_free, (GDestroyNotify) g_bytes_unref);
  if (!g_hash_table_contains (originals, path))
    g_hash_table_insert (originals, g_strdup (path), g_bytes_ref (before));

  if (one_in (8))
    {
      g_test_message ("%s goes", path);
      g_assert_no_errno (g_remove (path));
      return;
    }

  if (one_in (8))
    after = g_bytes_new_from_bytes (before, 0, (g_bytes_get_size (before) + 1) / 2);
  else
    after = is_art ? redraw (before) : rewrite (before, g_str_has_suffix (path, ".ini"));
  g_test_message ("%s changes", path);
  write_file (path, after);
}

/* The linker puts this in the place of anim_chooser_run(), since GTK's own chooser leaks. */
// NOLINTBEGIN(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp)
void __wrap_anim_chooser_run (const AnimChooser *chooser, gpointer widget, AnimChosenFunc chosen);

void
__wrap_anim_chooser_run (const AnimChooser *chooser, gpointer widget, AnimChosenFunc chosen)
{
  open_chooser.action = chooser->action;
  open_chooser.many = (chooser->flags & ANIM_CHOOSE_MANY) != 0;
  open_chooser.chosen = chosen;
  g_set_weak_pointer (&open_chooser.widget, widget);
}
// NOLINTEND(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp)

static const char *
pick_path (Scratch *disk, GtkFileChooserAction action)
{
  static const char *const files[] = { "strip.png",        "strip.png",      "heart.png",
                                       "frames/walk1.png", "notes.png",      "missing.png",
                                       "sample.animproj",  "small.animproj", "broken.animproj",
                                       "mod/artmd.ini",    "sounds/step.wav" };
  static const char *const folders[] = { "frames", "frames", "out", "mod", "." };
  static const char *const new_files[] = { "other", "other.animproj", "out/moved.animproj",
                                           "mod/art.ini", "missing/lost.animproj" };
  const char *name = action == GTK_FILE_CHOOSER_ACTION_OPEN   ? PICK (files)
                     : action == GTK_FILE_CHOOSER_ACTION_SAVE ? PICK (new_files)
                                                              : PICK (folders);

  g_test_message ("choose %s", name);
  return g_str_equal (name, ".") ? disk->folder : scratch_path (disk, name);
}

gboolean
disk_answer_chooser (Scratch *disk)
{
  gpointer widget = open_chooser.widget;
  const char *paths[3] = { NULL };

  if (widget == NULL)
    return FALSE;

  g_clear_weak_pointer (&open_chooser.widget);
  if (one_in (8))
    return TRUE;

  paths[0] = pick_path (disk, open_chooser.action);
  if (open_chooser.many && one_in (3))
    paths[1] = pick_path (disk, open_chooser.action);
  open_chooser.chosen (widget, paths);
  return TRUE;
}
