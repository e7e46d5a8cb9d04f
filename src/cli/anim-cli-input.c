/* Opening files as the options for reading art say. */

#include "cli/anim-cli.h"

#include <glib/gi18n.h>

#include "core/anim-error.h"
#include "document/anim-settings.h"
#include "document/anim-slicing.h"
#include "document/anim-ticks.h"
#include "document/characters/anim-join.h"
#include "document/characters/anim-sprite-character.h"
#include "formats/import/anim-slicing-guess.h"
#include "io/anim-disk.h"

AnimPixels anim_cli_pixels;

static char *grid, *margin, *spacing, *key_color, *layers, *palette;
static char *rules, *game_folder, *game_speed, *seed, *theater;
static gboolean as_ticks;

const GOptionEntry anim_cli_art_options[] = {
  { "grid", 0, 0, G_OPTION_ARG_FILENAME, &grid, N_ ("How to cut a sheet into frames"),
    "WxH|auto|islands" },
  { "margin", 0, 0, G_OPTION_ARG_FILENAME, &margin, N_ ("Pixels before the first cell"), "N" },
  { "spacing", 0, 0, G_OPTION_ARG_FILENAME, &spacing, N_ ("Pixels between cells"), "N" },
  { "key-color", 0, 0, G_OPTION_ARG_FILENAME, &key_color,
    N_ ("The colour of a sheet to make clear"), "RRGGBB" },
  { "layers", 0, 0, G_OPTION_ARG_FILENAME, &layers, N_ ("The layers to draw"), N_ ("LIST") },
  { "ticks", 0, 0, G_OPTION_ARG_NONE, &as_ticks, N_ ("Read durations such as 83 ms as 5 ticks") },
  { "rules", 0, 0, G_OPTION_ARG_FILENAME, &rules, N_ ("How the loop fields are played"),
    "standard|tiberian-sun|vinifera|red-alert-2|yuris-revenge" },
  { "palette", 0, 0, G_OPTION_ARG_FILENAME, &palette, N_ ("The palette of SHP images"),
    N_ ("FILE") },
  { "game-folder", 0, 0, G_OPTION_ARG_FILENAME, &game_folder,
    N_ ("Where the game’s own archives are"), N_ ("DIR") },
  { "game-speed", 0, 0, G_OPTION_ARG_FILENAME, &game_speed, N_ ("The game’s speed, from 0 to 6"),
    "N" },
  { "seed", 0, 0, G_OPTION_ARG_FILENAME, &seed, N_ ("Picks the random choices, rates and delays"),
    "N" },
  { "theater", 0, 0, G_OPTION_ARG_FILENAME, &theater,
    N_ ("Whose art to use, such as temperate or snow"), N_ ("NAME") },
  { NULL },
};

static gboolean
has_slicing_options (void)
{
  return grid != NULL || margin != NULL || spacing != NULL || key_color != NULL;
}

/* 0 unless --grid asks for a guess. */
static AnimGuess
get_guess (void)
{
  if (grid != NULL && g_ascii_strcasecmp (grid, "auto") == 0)
    return ANIM_GUESS_ANY;
  return grid != NULL && g_ascii_strcasecmp (grid, "islands") == 0 ? ANIM_GUESS_ISLANDS : 0;
}

static gboolean
set_if_given (gpointer record, const char *key, const char *text, GError **error)
{
  if (text != NULL && !g_utf8_validate (text, -1, NULL))
    return anim_fail (error, ANIM_ERROR_INVALID, _ ("A name or a value is not valid text"));
  return text == NULL || anim_record_set (record, key, text, error);
}

static gboolean
set_slicing (gpointer sprite, GError **error)
{
  return set_if_given (sprite, "Grid", get_guess () == 0 ? grid : NULL, error) &&
         set_if_given (sprite, "Margin", margin, error) &&
         set_if_given (sprite, "Spacing", spacing, error) &&
         set_if_given (sprite, "KeyColor", key_color, error);
}

/* The options that override the project's settings, each as KEY=VALUE. */
static GStrv
list_settings (void)
{
  g_autofree char *folder =
      game_folder != NULL ? g_canonicalize_filename (game_folder, NULL) : NULL;
  const char *const options[][2] = {
    { "Rules", rules }, { "GameFolder", folder }, { "GameSpeed", game_speed },
    { "Seed", seed },   { "Theater", theater },
  };
  GPtrArray *settings = g_ptr_array_new_null_terminated (1, NULL, TRUE);

  for (gsize i = 0; i < G_N_ELEMENTS (options); i++)
    if (options[i][1] != NULL)
      g_ptr_array_add (settings, g_strjoin ("=", options[i][0], options[i][1], NULL));
  return (GStrv) g_ptr_array_free (settings, FALSE);
}

static gboolean
set_settings (gpointer record, GError **error)
{
  g_auto (GStrv) settings = list_settings ();

  for (char **setting = settings; *setting != NULL; setting++)
    {
      g_auto (GStrv) sides = g_strsplit (*setting, "=", 2);

      if (!set_if_given (record, sides[0], sides[1], error))
        return FALSE;
    }
  return TRUE;
}

const char *
anim_cli_get_palette (void)
{
  return palette;
}

gboolean
anim_cli_check_art_options (GError **error)
{
  g_autoptr (AnimRecord) sprite = anim_record_new (&anim_sprite_kind, "");
  g_autoptr (AnimRecord) settings = anim_record_new (&anim_settings_kind, "");

  return set_slicing (sprite, error) && set_if_given (sprite, "Layers", layers, error) &&
         set_settings (settings, error);
}

static AnimRecord *
make_read_options (void)
{
  g_autofree char *palette_path = palette != NULL ? g_canonicalize_filename (palette, NULL) : NULL;
  AnimRecord *options = anim_record_new (&anim_sprite_kind, "");

  set_if_given (options, "Layers", layers, NULL);
  anim_record_set_field (options, ANIM_SPRITE_FIELD (PALETTE), NULL, palette_path, NULL);
  return options;
}

static void
note_doubt (const AnimSprite *sprite, const char *done, GPtrArray *notes)
{
  g_autoptr (GString) others = g_string_new (NULL);

  for (int i = 1; i < sprite->guess.count; i++)
    g_string_append_printf (others, "%dx%d, ", sprite->guess.grids[i].width,
                            sprite->guess.grids[i].height);

  /* Translators: the first part is such as “Found 8 cells of 16×16”. */
  anim_diagnostics_add (notes, ANIM_SEVERITY_WARNING, "grid-unsure",
                        _ ("%s, but the guess is unsure. If it is wrong, try --grid with %s"), done,
                        g_string_append (others, others->len > 0 ? "islands" : "WxH, islands")->str)
      ->record = sprite->record.id;
}

static void
guess (AnimSprite *sprite, const AnimSnapshot *project, GPtrArray *notes)
{
  g_autofree char *done = anim_sprite_guess_slicing (sprite, get_guess (), project, NULL);

  if (done == NULL)
    anim_diagnostics_add (notes, ANIM_SEVERITY_WARNING, "no-frames-found",
                          _ ("No frames were found in the sheet, so it is one frame"));
  else if (anim_sprite_is_in_doubt (sprite))
    note_doubt (sprite, done, notes);
  else
    anim_diagnostics_add (notes, ANIM_SEVERITY_NOTE, "grid-guessed", "%s", done)->record =
        sprite->record.id;
}

static void
slice (AnimSprite *sprite, const AnimSnapshot *project, GPtrArray *notes)
{
  if (!anim_sprite_is_sheet (sprite))
    {
      anim_diagnostics_add (notes, ANIM_SEVERITY_WARNING, "option-unused",
                            _ ("The art has frames of its own, so it is not cut as a sheet"));
      return;
    }

  /* A guess needs the key colour, and then gives way to what was asked for. */
  set_slicing (sprite, NULL);
  if (get_guess () != 0)
    guess (sprite, project, notes);
  set_slicing (sprite, NULL);
}

static void
finish (AnimOpened *opened, AnimDraft *draft)
{
  anim_snapshot_unref (opened->snapshot);
  opened->snapshot = anim_draft_finish (draft);
}

/* @sprite is the one that has just been imported, or 0 for a project as it was saved. */
static void
apply_options (AnimOpened *opened, AnimId sprite, GPtrArray *notes)
{
  g_autoptr (AnimDraft) draft = anim_draft_new (opened->snapshot);

  set_settings (anim_draft_edit (draft, ANIM_SETTINGS_ID), NULL);
  if (as_ticks)
    anim_ticks_apply (draft, sprite);

  if (sprite != 0 && has_slicing_options ())
    slice (anim_draft_edit (draft, sprite), opened->snapshot, notes);
  else if (sprite == 0 && (has_slicing_options () || layers != NULL))
    anim_diagnostics_add (notes, ANIM_SEVERITY_WARNING, "option-unused",
                          _ ("A project’s sprites keep their own slicing and layers"));
  finish (opened, draft);
}

static AnimOpened *
open_file (const char *path, GPtrArray *notes, GError **error)
{
  g_autoptr (AnimRecord) options = make_read_options ();
  g_auto (GStrv) settings = list_settings ();

  if (game_folder != NULL && !anim_disk_is_folder (game_folder))
    {
      anim_fail (error, ANIM_ERROR_NOT_FOUND, _ ("There is no such folder"));
      anim_blame_file (error, game_folder);
      return NULL;
    }
  return anim_open_lazily (path, (const AnimSprite *) options, (const char *const *) settings,
                           anim_cli_pixels, notes, NULL, error);
}

static void
offer_grid (GPtrArray *notes)
{
  gboolean has_sheets = FALSE;

  for (guint i = 0; notes != NULL && i < notes->len; i++)
    has_sheets |= g_str_equal (((AnimDiagnostic *) notes->pdata[i])->code, "separate-sprites");
  if (has_sheets && grid == NULL)
    anim_diagnostics_add (notes, ANIM_SEVERITY_NOTE, "grid-offered",
                          _ ("A sheet stays one frame until it is cut, as --grid auto does"));
}

AnimOpened *
anim_cli_open_quietly (const char *path, GPtrArray *notes, GError **error)
{
  AnimOpened *opened = open_file (path, notes, error);
  g_autoptr (AnimSnapshot) read = opened != NULL ? anim_snapshot_ref (opened->snapshot) : NULL;
  const AnimRecord *sprite = NULL;

  offer_grid (notes);
  if (opened != NULL && opened->is_project)
    apply_options (opened, 0, notes);
  else if (opened != NULL)
    while ((sprite = anim_snapshot_next (read, &anim_sprite_kind, sprite)) != NULL)
      apply_options (opened, sprite->id, notes);
  return opened;
}

static AnimOpened *
open_and_report (const char *path, AnimOpened *(*open) (const char *, GPtrArray *, GError **) )
{
  g_autoptr (GPtrArray) notes = anim_diagnostics_new ();
  g_autoptr (GError) error = NULL;
  AnimOpened *opened = open (path, notes, &error);

  if (opened == NULL)
    anim_cli_note_failure (notes, path, error);
  anim_cli_report (path, opened != NULL ? opened->snapshot : NULL, notes);
  return opened;
}

AnimOpened *
anim_cli_open (const char *path)
{
  return open_and_report (path, anim_cli_open_quietly);
}

static AnimOpened *
open_project (const char *path, GPtrArray *notes, GError **error)
{
  g_autofree char *ini = anim_open_find_ini (path, NULL);
  g_autoptr (AnimOpened) opened =
      ini != NULL ? open_file (path, notes, error)
                  : anim_open_lazily (path, NULL, NULL, anim_cli_pixels, notes, NULL, error);

  if (opened == NULL || opened->is_project)
    return g_steal_pointer (&opened);

  g_ptr_array_set_size (notes, 0);
  anim_fail (error, ANIM_ERROR_UNSUPPORTED,
             _ ("This is art, which is never written to; “import” makes a project from it"));
  return NULL;
}

AnimOpened *
anim_cli_open_project (const char *path)
{
  return open_and_report (path, open_project);
}

static void
offer_ticks (const AnimSnapshot *snapshot, AnimId sprite, GPtrArray *notes)
{
  AnimTickOffer offer;

  if (anim_ticks_offer (snapshot, sprite, &offer))
    anim_diagnostics_add (notes, ANIM_SEVERITY_NOTE, "ticks-offered",
                          ngettext ("--ticks would read durations such as %d ms as %d tick",
                                    "--ticks would read durations such as %d ms as %d ticks",
                                    offer.ticks),
                          offer.ms, offer.ticks);
}

static void
make_character (AnimOpened *project, AnimId sprite, GPtrArray *notes)
{
  g_autoptr (AnimDraft) naming = anim_draft_new (project->snapshot);
  g_autoptr (AnimDraft) joining = NULL;

  anim_character_from_sprite (naming, project->snapshot, sprite);
  finish (project, naming);
  joining = anim_draft_new (project->snapshot);
  anim_join_facings (joining, project->snapshot, sprite, notes);
  finish (project, joining);
}

static gboolean
import_group (AnimOpened *project, const AnimImportGroup *group, gboolean as_character)
{
  const char *path = group->path;
  g_autoptr (AnimRecord) options = make_read_options ();
  g_autoptr (AnimImport) import = anim_import_new_for_group (group, (const AnimSprite *) options);
  g_autoptr (AnimDraft) draft = anim_draft_new (project->snapshot);
  g_autoptr (GError) error = NULL;
  AnimId sprite = 0;

  import->bytes_held = anim_snapshot_get_art_bytes (project->snapshot);
  if (anim_import_read (import, NULL, &error))
    sprite = anim_import_apply (import, draft, &error);
  if (sprite == 0)
    {
      anim_cli_fail (path, error);
      return FALSE;
    }

  finish (project, draft);
  apply_options (project, sprite, import->notes);
  if (as_character)
    make_character (project, sprite, import->notes);
  offer_ticks (project->snapshot, sprite, import->notes);
  anim_cli_report (path, NULL, import->notes);
  return anim_cli_check (project, path, anim_snapshot_get (project->snapshot, NULL, sprite));
}

gboolean
anim_cli_import (AnimOpened *project, char **paths, gboolean as_characters)
{
  g_autoptr (AnimRecord) options = make_read_options ();
  g_autoptr (GPtrArray) notes = anim_diagnostics_new ();
  g_autoptr (GPtrArray) groups = NULL;

  set_slicing (options, NULL);
  groups = anim_import_group_paths ((const char *const *) paths, (const AnimSprite *) options,
                                    notes, NULL);
  offer_grid (notes);
  anim_cli_report (paths[0], NULL, notes);
  for (guint i = 0; i < groups->len; i++)
    if (!import_group (project, groups->pdata[i], as_characters))
      return FALSE;
  return TRUE;
}
