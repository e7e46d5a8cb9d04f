#include <glib/gstdio.h>
#include <unistd.h>

#include "core/anim-error.h"
#include "formats/anim-open.h"
#include "formats/anim-save.h"
#include "support/project-text.h"
#include "support/scratch.h"

#define PROJECT PROJECT_TEXT_START "\n[Sprite a]\nFile=a.png\nGrid=8x8\n\n[Animation a]\nSprite=a\n"

static AnimOpened *
open_file (Scratch *scratch, const char *name)
{
  g_autoptr (GError) error = NULL;
  AnimOpened *opened = anim_open (scratch_path (scratch, name), NULL, NULL, NULL, &error);

  g_assert_no_error (error);
  return opened;
}

static const AnimSprite *
get_sprite (const AnimOpened *opened)
{
  return anim_snapshot_find (opened->snapshot, &anim_sprite_kind, "a");
}

static void
save (Scratch *scratch, const AnimOpened *opened, const char *name)
{
  g_assert_true (anim_save (opened->snapshot, scratch_path (scratch, name), NULL, NULL));
}

static void
test_art (void)
{
  g_autoptr (Scratch) scratch = scratch_new ();
  const char *path = scratch_write_sheet (scratch, "art/a.png", 3);
  g_autoptr (AnimOpened) art = open_file (scratch, "art/a.png");
  g_autoptr (AnimOpened) project = NULL;
  g_autoptr (GKeyFile) key_file = g_key_file_new ();
  g_autoptr (GError) error = NULL;
  g_autofree char *file = NULL;

  g_assert_false (art->is_project);
  g_assert_nonnull (anim_snapshot_find (art->snapshot, &anim_animation_kind, "a"));
  g_assert_false (anim_save (art->snapshot, path, NULL, &error));
  g_assert_true (g_str_has_prefix (error->message, path));

  save (scratch, art, "game/no-suffix");
  project = open_file (scratch, "game/no-suffix");
  g_assert_true (project->is_project);
  g_assert_cmpint (anim_art_get_width (get_sprite (project)->art), ==, 24);

  g_assert_true (
      g_key_file_load_from_file (key_file, scratch_path (scratch, "game/no-suffix"), 0, NULL));
  file = g_key_file_get_string (key_file, "Sprite a", "File", NULL);
  g_assert_cmpstr (file, ==, "../art/a.png");
}

static void
test_art_lost (void)
{
  g_autoptr (Scratch) scratch = scratch_new ();
  const char *art = scratch_write_sheet (scratch, "a.png", 3);
  const char *saved;

  scratch_write (scratch, "p.animproj", PROJECT, -1);
  {
    g_autoptr (AnimOpened) whole = open_file (scratch, "p.animproj");

    save (scratch, whole, "p.animproj");
    saved = scratch_read (scratch, "p.animproj");
  }

  for (int missing = FALSE; missing <= TRUE; missing++)
    {
      g_autoptr (AnimOpened) opened = NULL;

      g_assert_no_errno (missing ? g_remove (art) : truncate (art, 60));
      opened = open_file (scratch, "p.animproj");
      g_assert_error (get_sprite (opened)->read_error, ANIM_ERROR,
                      (missing ? ANIM_ERROR_NOT_FOUND : ANIM_ERROR_INVALID));
      g_assert_cmpint (anim_sprite_get_n_frames (get_sprite (opened)), ==, 3);

      save (scratch, opened, "copy.animproj");
      g_assert_cmpstr (scratch_read (scratch, "copy.animproj"), ==, saved);
    }
}

static void
test_linked_project (void)
{
  g_autoptr (Scratch) scratch = scratch_new ();
  g_autoptr (AnimOpened) project = NULL;
  g_autoptr (AnimOpened) art = NULL;

  scratch_write_sheet (scratch, "var/home/a.png", 3);
  scratch_write (scratch, "var/home/p.animproj", PROJECT, -1);
  g_assert_no_errno (symlink ("var/home/p.animproj", scratch_path (scratch, "link.animproj")));
  g_assert_no_errno (symlink ("var/home", scratch_path (scratch, "home")));

  project = open_file (scratch, "link.animproj");
  g_assert_no_error (get_sprite (project)->read_error);
  save (scratch, project, "link.animproj");
  g_assert_nonnull (strstr (scratch_read (scratch, "var/home/p.animproj"), "\nFile=a.png\n"));

  art = open_file (scratch, "home/a.png");
  save (scratch, art, "home/new.animproj");
  g_assert_nonnull (strstr (scratch_read (scratch, "home/new.animproj"), "\nFile=a.png\n"));
}

static void
test_failures (void)
{
  static const char *const cases[][2] = {
    { "absent", "no such file" },       { "empty", "is empty" }, { "notes", "any known format" },
    { "pipe", "not an ordinary" },      { "long", "64 MiB" },    { "vast", "2 GiB" },
    { "bad.animproj", ":1: The line" },
  };
  g_autoptr (Scratch) scratch = scratch_new ();
  g_autofree char *text = g_strnfill (1024, '#');

  scratch_write (scratch, "empty", "", -1);
  scratch_write (scratch, "notes", "Some words", -1);
  scratch_write (scratch, "bad.animproj", "Some words", -1);
  g_assert_no_errno (mkfifo (scratch_path (scratch, "pipe"), 0600));
  g_assert_no_errno (truncate (scratch_write (scratch, "long", text, -1), ANIM_MAX_TEXT_BYTES + 1));
  g_assert_no_errno (truncate (scratch_write (scratch, "vast", "", -1), ANIM_MAX_PIXEL_BYTES + 1));

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      const char *path = scratch_path (scratch, cases[i][0]);
      g_autoptr (GError) error = NULL;

      g_assert_null (anim_open (path, NULL, NULL, NULL, &error));
      g_assert_true (g_str_has_prefix (error->message, path));
      g_assert_nonnull (strstr (error->message, cases[i][1]));
    }
}

static void
test_cancel (void)
{
  g_autoptr (Scratch) scratch = scratch_new ();
  g_autoptr (GCancellable) cancellable = g_cancellable_new ();
  const char *paths[] = { scratch_write_sheet (scratch, "a.png", 1),
                          scratch_write (scratch, "p.animproj", PROJECT, -1) };

  g_cancellable_cancel (cancellable);
  for (gsize i = 0; i < G_N_ELEMENTS (paths); i++)
    {
      g_autoptr (GError) error = NULL;

      g_assert_null (anim_open (paths[i], NULL, NULL, &(AnimJob){ cancellable }, &error));
      g_assert_error (error, G_IO_ERROR, G_IO_ERROR_CANCELLED);
    }
}

static void
test_apply_renames (void)
{
  g_autoptr (Scratch) scratch = scratch_new ();
  g_autoptr (AnimImport) import = anim_import_new (scratch_write_sheet (scratch, "a.png", 1), NULL);
  g_autoptr (AnimSnapshot) before = project_text_parse (PROJECT);
  g_autoptr (AnimDraft) draft = anim_draft_new (before);
  g_autoptr (AnimSnapshot) after = NULL;
  const AnimAnimation *first, *second;
  AnimId sprite;

  g_assert_true (anim_import_read (import, NULL, NULL));
  anim_record_set (&anim_import_add_animation (import, "a")->record, "Next", "a", NULL);
  sprite = anim_import_apply (import, draft, NULL);
  after = anim_draft_finish (draft);

  first = anim_snapshot_get (after, &anim_animation_kind, sprite + 1);
  second = anim_snapshot_get (after, &anim_animation_kind, sprite + 2);
  g_assert_cmpstr (first->record.name, ==, "a 2");
  g_assert_cmpstr (second->record.name, ==, "a 2 2");
  g_assert_cmpstr (second->sprite.name, ==, "a 2");
  g_assert_cmpint (second->sprite.id, ==, sprite);
  g_assert_cmpint (second->next.id, ==, first->record.id);
}

/* The images are never touched, so they take address space but no memory. */
static void
test_pixel_limit (void)
{
  g_autoptr (Scratch) scratch = scratch_new ();
  const char *path = scratch_write_sheet (scratch, "a.png", 1);
  g_autoptr (AnimImport) fits = anim_import_new (path, NULL);
  g_autoptr (AnimImport) over = anim_import_new (path, NULL);
  g_autoptr (AnimSnapshot) project = project_text_parse (PROJECT);
  g_autoptr (AnimDraft) draft = anim_draft_new (project);
  g_autoptr (AnimArt) art = anim_art_new ();
  g_autoptr (GError) error = NULL;

  fits->bytes_held = ANIM_MAX_PIXEL_BYTES - 8 * 8 * 4;
  over->bytes_held = fits->bytes_held + 1;
  g_assert_true (anim_import_read (fits, NULL, NULL));
  g_assert_false (anim_import_read (over, NULL, &error));
  g_assert_error (error, ANIM_ERROR, ANIM_ERROR_LIMIT);
  g_clear_error (&error);

  for (int i = 0; i < 2; i++)
    {
      g_autoptr (AnimImage) image = anim_image_new (ANIM_MAX_IMAGE_SIDE, ANIM_MAX_IMAGE_SIDE, NULL);

      anim_art_add_image (art, image);
    }
  anim_sprite_set_source (anim_draft_edit (draft, ANIM_SETTINGS_ID + 1), art, NULL);
  g_assert_cmpint (anim_import_apply (fits, draft, &error), ==, 0);
  g_assert_nonnull (strstr (error->message, "2 GiB"));
  g_assert_cmpint (anim_snapshot_count (anim_draft_peek (draft), &anim_sprite_kind), ==, 1);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/open/art", test_art);
  g_test_add_func ("/open/art-lost", test_art_lost);
  g_test_add_func ("/open/linked-project", test_linked_project);
  g_test_add_func ("/open/failures", test_failures);
  g_test_add_func ("/open/cancel", test_cancel);
  g_test_add_func ("/open/apply-renames", test_apply_renames);
  g_test_add_func ("/open/pixel-limit", test_pixel_limit);
  return g_test_run ();
}
