/* The libFuzzer targets. --target=NAME picks one; libFuzzer leaves such an option alone.
 *
 * All but one open their input as the editor would, from a disk that is faked, and then use what
 * they got: it is checked, played, saved and read back. */

#include <stdlib.h>
#include <string.h>

#include "document/compile/anim-playthrough.h"
#include "formats/anim-open.h"
#include "codecs/anim-png.h"
#include "formats/anim-save.h"
#include "formats/merge/anim-merge.h"
#include "formats/project/anim-project-file.h"
#include "formats/vox/anim-vox.h"
#include "support/flipbook-writers.h"
#include "support/westwood-writers.h"

#define OPTION "--target="
#define PROJECT_PATH "/art/hero.animproj"
#define MOD_PATH "/mod/artmd.ini"
#define MOD_TEXT "[FIRE]\nLoopCount=2\n[SMOKE]\nAltPalette=yes\nLoopEnd=2\n"
#define MOST_ANIMATIONS_PLAYED 8

int LLVMFuzzerInitialize (int *argc, char ***argv);
int LLVMFuzzerTestOneInput (const guint8 *data, size_t size);

typedef struct
{
  const char *name, *path;
  void (*run) (const guint8 *data, gsize size);
  const char *opens; /* the file that leads to the input, if it is not opened itself */
} Target;

static const Target *target;
static GBytes *input, *sheet, *shp;

/* Beside the input, there is a small sheet under every name that ends in .png, and a small mod. A
 * file called again.ini is the input too, for an INI to include. */
static GBytes *
read_file (const AnimFileSource *source, const char *path, GError **error)
{
  if (g_str_equal (path, target->path) || g_str_equal (path, "/mod/again.ini"))
    return g_bytes_ref (input);
  if (g_str_equal (path, MOD_PATH) || g_str_equal (path, "/mod/more.ini"))
    return g_bytes_new_static (MOD_TEXT, strlen (MOD_TEXT));
  if (g_str_equal (path, "/mod/smoke.shp"))
    return g_bytes_ref (shp);
  if (g_str_has_suffix (path, ".png") && strstr (path, "missing") == NULL)
    return g_bytes_ref (sheet);
  anim_fail (error, ANIM_ERROR_NOT_FOUND, "There is no such file");
  return NULL;
}

static GStrv
list_folder (const AnimFileSource *source, const char *folder, GError **error)
{
  if (g_str_equal (folder, "/art"))
    return g_strsplit ("hero.png run_1.png run_2.png", " ", -1);
  if (g_str_equal (folder, "/mod"))
    return g_strsplit ("artmd.ini again.ini more.ini smoke.shp unittem.pal ra2.mix", " ", -1);
  anim_fail (error, ANIM_ERROR_NOT_FOUND, "There is no such folder");
  return NULL;
}

static void
play (const AnimSnapshot *snapshot)
{
  const AnimAnimation *animation = NULL;

  for (int i = 0; i < MOST_ANIMATIONS_PLAYED; i++)
    if ((animation = anim_snapshot_next (snapshot, &anim_animation_kind, animation)) != NULL)
      {
        g_autoptr (AnimPlaythrough) playthrough = anim_playthrough_new (snapshot, animation);

        anim_playthrough_seek (playthrough, 0, 0.5).sample;
        anim_playthrough_release (playthrough, ANIM_SECOND / 3);
        anim_playthrough_seek (playthrough, ANIM_SECOND * 1000, 0.5).sample;
      }
    else
      break;
}

static void
check_frames (const AnimSnapshot *snapshot)
{
  const AnimSprite *sprite = NULL;

  while ((sprite = anim_snapshot_next (snapshot, &anim_sprite_kind, sprite)) != NULL)
    for (int i = 0; sprite->art != NULL && i < anim_art_get_n_frames (sprite->art); i++)
      {
        const AnimFrame *frame = anim_art_get_frame (sprite->art, i);
        AnimRect area = frame->area;

        g_assert_true (area.x >= 0 && area.width >= 0 &&
                       area.x + area.width <= frame->image->width);
        g_assert_true (area.y >= 0 && area.height >= 0 &&
                       area.y + area.height <= frame->image->height);
      }
}

static void
save_and_read_back (const AnimSnapshot *snapshot)
{
  g_autoptr (GBytes) saved = anim_project_file_format (snapshot, PROJECT_PATH, NULL);
  g_autoptr (AnimSnapshot) again = NULL;
  g_autoptr (GError) error = NULL;

  if (saved != NULL)
    again = anim_project_file_parse (saved, PROJECT_PATH, NULL, &error);
  g_assert_no_error (error);
}

static const AnimFileSource files = { read_file, list_folder };

/* An INI is saved as it was read, and one that is edited still opens. */
static void
edit_ini (const AnimOpened *opened)
{
  const AnimRecord *first = anim_snapshot_next (opened->snapshot, &anim_animation_kind, NULL);
  g_autoptr (GPtrArray) same = anim_save_format (opened->snapshot, MOD_PATH, NULL);
  g_autoptr (AnimDraft) draft = anim_draft_new (opened->snapshot);
  g_autoptr (AnimSnapshot) edited = NULL;
  g_autoptr (GPtrArray) saved = NULL;

  g_assert_true (g_bytes_equal (((AnimBlob *) same->pdata[0])->bytes, input));
  if (first == NULL)
    return;

  anim_record_set (anim_draft_edit (draft, first->id), "Rate", "123", NULL);
  anim_record_set (anim_draft_edit (draft, first->id), "LoopEnd", NULL, NULL);
  anim_draft_rename (draft, first->id, "RENAMED", NULL);
  edited = anim_draft_finish (draft);
  saved = anim_save_format (edited, MOD_PATH, NULL);
  if (saved == NULL)
    return;

  g_bytes_unref (input);
  input = g_bytes_ref (((AnimBlob *) saved->pdata[0])->bytes);
  anim_opened_free (anim_open (MOD_PATH, NULL, NULL, &(AnimJob){ .files = &files }, NULL));
}

static void
use (const AnimOpened *opened)
{
  g_autoptr (AnimSnapshot) verified = anim_snapshot_verify_art (opened->snapshot);

  g_ptr_array_unref (anim_check_snapshot (verified));
  check_frames (opened->snapshot);
  play (opened->snapshot);
  save_and_read_back (opened->snapshot);
  if (g_str_equal (target->path, MOD_PATH) && opened->is_project &&
      !anim_project_file_recognize (input))
    edit_ini (opened);
}

static void
open_input (const guint8 *data, gsize size)
{
  g_autoptr (GPtrArray) notes = anim_diagnostics_new ();
  g_autoptr (AnimOpened) opened = NULL;
  g_autoptr (GError) error = NULL;

  input = g_bytes_new_static (data, size);
  opened = anim_open (target->opens != NULL ? target->opens : target->path, NULL, notes,
                      &(AnimJob){ .files = &files }, &error);
  g_assert_true ((opened == NULL) == (error != NULL));

  /* Damaged art never costs a mod more than its pictures. */
  g_assert_true (opened != NULL || target->opens == NULL);
  if (opened != NULL)
    use (opened);
  g_clear_pointer (&input, g_bytes_unref);
}

/* Otherwise nearly every change would stop at a checksum. */
static void
open_apng (const guint8 *data, gsize size)
{
  g_autofree guint8 *mended = g_memdup2 (data, size);

  apng_mend_checksums (mended, size);
  open_input (mended, size);
}

/* A lone SHP is refused when any frame is damaged, while a mod's is drawn as far as it goes. */
static void
open_shp (const guint8 *data, gsize size)
{
  g_autoptr (AnimOpened) mod = NULL;

  open_input (data, size);
  input = g_bytes_new_static (data, size);
  mod = anim_open (MOD_PATH, NULL, NULL, &(AnimJob){ .files = &files }, NULL);
  use (mod);
  g_clear_pointer (&input, g_bytes_unref);
}

static void
decode_vox (const guint8 *data, gsize size)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (AnimGrid) grid = anim_vox_decode (data, size, (AnimWatcher){ 0 }, &error);

  g_assert_true ((grid == NULL) == (error != NULL));
}

/* The input's thirds are the three versions. With no change of mine, nothing conflicts. */
static void
merge (const guint8 *data, gsize size)
{
  g_autoptr (GPtrArray) conflicts = g_ptr_array_new_with_free_func (g_free);
  g_autoptr (GBytes) base = g_bytes_new_static (data, size / 3);
  g_autoptr (GBytes) mine = g_bytes_new_static (data + size / 3, size / 3);
  g_autoptr (GBytes) theirs = g_bytes_new_static (data + size / 3 * 2, size / 3);
  g_autoptr (GBytes) unchanged = anim_merge (base, base, theirs, ANIM_MERGE_MINE, conflicts);
  g_autoptr (GBytes) merged = NULL;

  g_assert_cmpuint (conflicts->len, ==, 0);
  merged = anim_merge (base, mine, theirs, size % 2, conflicts);
  g_assert_true (merged == NULL || unchanged != NULL);
}

static const Target targets[] = {
  { "apng", "/art/hero.apng", open_apng },
  { "aseprite", "/art/hero.aseprite", open_input },
  { "cocos", "/art/hero.plist", open_input },
  { "gif", "/art/hero.gif", open_input },
  { "godot", "/art/hero.tres", open_input },
  { "ini", MOD_PATH, open_input },
  { "json", "/art/hero.json", open_input },
  { "libgdx", "/art/hero.atlas", open_input },
  { "mcmeta", "/art/hero.png.mcmeta", open_input },
  { "merge", NULL, merge },
  { "mix", "/mod/ra2.mix", open_input, MOD_PATH },
  { "old-shp", "/art/hero.shp", open_input },
  { "pal", "/mod/unittem.pal", open_input, MOD_PATH },
  { "project", PROJECT_PATH, open_input },
  { "shp", "/mod/smoke.shp", open_shp },
  { "sparrow", "/art/hero.xml", open_input },
  { "still", "/art/hero.tga", open_input },
  { "vox", NULL, decode_vox },
  { "webp", "/art/hero.webp", open_input },
};

static GBytes *
make_sheet (void)
{
  g_autoptr (AnimImage) tile = drawing_to_image (".rg./bwkh/.gr./....");
  g_autoptr (AnimImage) image = anim_image_new (16, 32, NULL);

  for (int i = 0; i < 32; i++)
    anim_image_copy (image, i % 4 * 4, i / 4 * 4, tile, (AnimRect){ 0, 0, 4 - i % 3, 4 });
  return anim_png_encode (image, NULL);
}

int
LLVMFuzzerInitialize (int *argc, char ***argv)
{
  for (char **argument = *argv; *argument != NULL; argument++)
    for (gsize i = 0; i < G_N_ELEMENTS (targets); i++)
      if (g_str_has_prefix (*argument, OPTION) &&
          g_str_equal (*argument + strlen (OPTION), targets[i].name))
        target = &targets[i];

  if (target == NULL)
    {
      g_printerr ("Give " OPTION "NAME, with the name of a folder of seeds.\n");
      exit (2);
    }
  g_log_set_always_fatal (G_LOG_LEVEL_CRITICAL | G_LOG_LEVEL_WARNING);
  sheet = make_sheet ();
  shp = g_byte_array_free_to_bytes (shp_new_plain (4, "pr/.b"));
  return 0;
}

int
LLVMFuzzerTestOneInput (const guint8 *data, size_t size)
{
  target->run (data, size);
  return 0;
}
