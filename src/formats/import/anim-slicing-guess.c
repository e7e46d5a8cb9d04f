#include "formats/import/anim-slicing-guess.h"

#include <glib/gi18n.h>

#include "codecs/anim-png.h"
#include "core/anim-text.h"
#include "core/slicing/anim-color-key.h"
#include "core/slicing/anim-grid-name.h"
#include "core/slicing/anim-islands.h"
#include "document/anim-slicing.h"
#include "formats/anim-import.h"
#include "formats/import/anim-folder.h"

/* Fewer islands than this are more likely the parts of one drawing. */
#define FEWEST_PROPOSED_ISLANDS 3

/* How many of the files beside a sheet are looked at, and how many of its size are asked. */
#define MOST_NEIGHBOURS 16
#define MOST_SIBLINGS 3

typedef struct
{
  AnimImage *image; /* with the key colour cleared; NULL if the sprite is no sheet */
  guint32 key;
  AnimGridGuess guess;
  AnimSheetGrid seen; /* the likeliest grid by the pixels alone */
  gboolean noisy;     /* the guessed key colour would leave a halo */
  char *source;       /* what gave the first grid, for the user; NULL for the pixels */
} Sheet;

static void
sheet_clear (Sheet *sheet)
{
  g_clear_pointer (&sheet->image, anim_image_unref);
  g_free (sheet->source);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Sheet, sheet_clear)

static Sheet
prepare (const AnimSprite *sprite)
{
  Sheet sheet = { .key = sprite->key_color };

  if (anim_sprite_is_sheet (sprite))
    sheet.image = anim_sprite_make_sheet (sprite, sheet.key, NULL);
  if (sheet.image != NULL && sheet.key == 0)
    {
      guint32 key;

      if (anim_color_key_guess (sheet.image, &key))
        {
          gboolean noisy = anim_color_key_is_noisy (sheet.image, key);

          anim_image_unref (sheet.image);
          sheet = (Sheet){ anim_sprite_make_sheet (sprite, key, NULL), key, .noisy = noisy };
        }
    }
  return sheet;
}

static int
count_cells (const Sheet *sheet, AnimSheetGrid grid)
{
  g_assert (grid.width > 0 && grid.height > 0);
  return anim_sheet_grid_count (grid, grid.width, sheet->image->width) *
         anim_sheet_grid_count (grid, grid.height, sheet->image->height);
}

/* Puts the grids of @better first, and takes @source. */
static void
prefer (Sheet *sheet, AnimGridGuess better, char *source)
{
  for (int i = 0; i < sheet->guess.count; i++)
    anim_grid_guess_add (&better, sheet->guess.grids[i]);
  sheet->guess = better;
  g_free (sheet->source);
  sheet->source = source;
}

static gboolean
contradicts (const AnimGridGuess *guess, AnimSheetGrid grid)
{
  return guess->sure &&
         (guess->grids[0].width + guess->grids[0].spacing != grid.width + grid.spacing ||
          guess->grids[0].height + guess->grids[0].spacing != grid.height + grid.spacing);
}

/* OpenRA's sheets have FrameSize, as "32,48", or else FrameAmount for a single row. */
static gboolean
read_text_chunks (Sheet *sheet, const char *path, const AnimJob *job)
{
  g_autoptr (GBytes) file = anim_job_read (job, path, NULL);
  g_autofree char *size = file != NULL ? anim_png_find_text (file, "FrameSize") : NULL;
  g_autofree char *amount = file != NULL ? anim_png_find_text (file, "FrameAmount") : NULL;
  g_auto (GStrv) sides = g_strsplit (size != NULL ? size : "", ",", -1);
  AnimSheetGrid grid = { sheet->image->width, sheet->image->height };
  int count;

  if (size == NULL && amount != NULL && anim_parse_int (amount, 1, grid.width, &count, NULL))
    grid.width /= count;
  else if (g_strv_length (sides) != 2 ||
           !anim_parse_int (sides[0], 1, grid.width, &grid.width, NULL) ||
           !anim_parse_int (sides[1], 1, grid.height, &grid.height, NULL))
    return FALSE;

  prefer (sheet, (AnimGridGuess){ { grid }, 1, TRUE }, g_strdup (_ ("as the file says")));
  return TRUE;
}

static gboolean
read_name (Sheet *sheet, const char *path)
{
  g_autofree char *name = g_filename_display_basename (path);
  AnimGridGuess named = anim_grid_name_read (name, sheet->image, &sheet->guess);

  if (named.count == 0)
    return FALSE;

  named.sure &= !contradicts (&sheet->guess, named.grids[0]);
  prefer (sheet, named, g_strdup (_ ("as its name says")));
  return TRUE;
}

/* Returns whether the file or its name gave the grid. */
static gboolean
guess_alone (Sheet *sheet, const char *path, const AnimJob *job)
{
  sheet->guess = anim_sheet_grid_guess (sheet->image);
  sheet->seen = sheet->guess.grids[0];
  return path != NULL && (read_text_chunks (sheet, path, job) || read_name (sheet, path));
}

/* A sparse sheet, such as a weapon's, can look like one of fewer cells, but never of more. */
static gboolean
borrow (Sheet *sheet, AnimSheetGrid grid, const char *name)
{
  if (count_cells (sheet, grid) < 2 ||
      (sheet->guess.sure &&
       count_cells (sheet, grid) <= count_cells (sheet, sheet->guess.grids[0])) ||
      !(anim_grid_guess_has (&sheet->guess, grid) || anim_sheet_grid_suits (grid, sheet->image)))
    return FALSE;

  prefer (sheet, (AnimGridGuess){ { grid }, 1, !contradicts (&sheet->guess, grid) },
          g_strdup_printf (_ ("as in “%s”"), name));
  return TRUE;
}

static gboolean
has_size (const AnimSprite *sprite, const AnimImage *image)
{
  return anim_sprite_is_sheet (sprite) && anim_art_get_width (sprite->source) == image->width &&
         anim_art_get_height (sprite->source) == image->height;
}

static gboolean
ask_project (Sheet *sheet, const AnimSprite *sprite, const AnimSnapshot *project)
{
  const AnimSprite *other = NULL;

  while (project != NULL && (other = anim_snapshot_next (project, &anim_sprite_kind, other)))
    if (g_strcmp0 (other->file, sprite->file) != 0 && has_size (other, sheet->image) &&
        anim_sprite_get_columns (other) > 0 && (other->guess.sure || other->guess.count == 0) &&
        borrow (sheet, anim_sprite_get_grid (other), other->record.name))
      return TRUE;
  return FALSE;
}

/* Returns whether the picture at @path is of the sheet's size. */
static gboolean
ask_file (Sheet *sheet, const char *path, const AnimJob *job)
{
  g_autoptr (GBytes) file = anim_job_read (job, path, NULL);
  g_autoptr (AnimImport) import = anim_import_new (path, NULL);
  g_autofree char *name = g_filename_display_basename (path);
  g_auto (Sheet) sibling = { 0 };
  guint32 width, height;

  if (file == NULL ||
      (anim_png_peek_size (g_bytes_get_data (file, NULL), g_bytes_get_size (file), &width,
                           &height) &&
       (width != (guint32) sheet->image->width || height != (guint32) sheet->image->height)) ||
      !anim_import_read (import, job, NULL) || !has_size (import->sprite, sheet->image))
    return FALSE;

  sibling = prepare (import->sprite);
  if (sibling.image != NULL)
    guess_alone (&sibling, path, job);
  if (sibling.guess.sure)
    borrow (sheet, sibling.guess.grids[0], name);
  return TRUE;
}

/* The files are asked outwards from the sheet's own place among their names. */
static void
ask_folder (Sheet *sheet, const char *path, const AnimJob *job)
{
  g_autofree char *parent = g_path_get_dirname (path), *name = g_path_get_basename (path);
  g_autofree char *pattern = g_strconcat ("*", strrchr (name, '.'), NULL);
  g_auto (AnimFolder) folder = { 0 };
  int n_siblings = 0;
  guint own;

  if (!anim_folder_read (&folder, parent, pattern, job) ||
      !g_ptr_array_find_with_equal_func (folder.pictures, name, g_str_equal, &own))
    return;

  for (guint i = 0; i < MOST_NEIGHBOURS && n_siblings < MOST_SIBLINGS; i++)
    {
      gint64 index = i % 2 == 0 ? (gint64) own - 1 - i / 2 : (gint64) own + 1 + i / 2;

      if (index >= 0 && index < folder.pictures->len)
        {
          g_autofree char *other = g_build_filename (parent, folder.pictures->pdata[index], NULL);

          n_siblings += ask_file (sheet, other, job);
        }
    }
}

static char *
propose_grid (AnimSprite *sprite, Sheet *sheet, const AnimSnapshot *project, const AnimJob *job)
{
  AnimSheetGrid grid;
  int count;

  if (!guess_alone (sheet, sprite->file, job) && !ask_project (sheet, sprite, project) &&
      sprite->file != NULL)
    ask_folder (sheet, sprite->file, job);
  if (sheet->guess.count == 0)
    return NULL;

  grid = sheet->guess.grids[0];
  count = count_cells (sheet, grid);
  anim_sprite_set_grid (sprite, grid);
  sprite->guess = sheet->guess;
  if (sheet->source == NULL)
    return g_strdup_printf (ngettext ("Found %d cell of %d×%d", "Found %d cells of %d×%d", count),
                            count, grid.width, grid.height);

  /* Translators: the last part is such as “as its name says”. */
  return g_strdup_printf (ngettext ("Cut %d cell of %d×%d, %s", "Cut %d cells of %d×%d, %s", count),
                          count, grid.width, grid.height, sheet->source);
}

static char *
propose_islands (AnimSprite *sprite, const AnimImage *sheet, guint fewest)
{
  int gap = anim_islands_guess_gap (sheet);
  g_autoptr (GArray) islands = anim_islands_find (sheet, gap, 1, NULL);

  if (islands == NULL || islands->len < fewest)
    return NULL;

  anim_sprite_set_islands (sprite, gap);
  sprite->guess = (AnimGridGuess){ 0 };
  return g_strdup_printf (ngettext ("Found %d island", "Found %d islands", islands->len),
                          (int) islands->len);
}

char *
anim_sprite_guess_slicing (AnimSprite *sprite,
                           AnimGuess what,
                           const AnimSnapshot *project,
                           const AnimJob *job)
{
  g_auto (Sheet) sheet = prepare (sprite);
  const AnimJob quiet = anim_job_quiet (job);
  g_autofree char *done = NULL;

  if (sheet.image != NULL && (what & ANIM_GUESS_GRID))
    done = propose_grid (sprite, &sheet, project, &quiet);
  if (sheet.image != NULL && done == NULL && !sheet.noisy && (what & ANIM_GUESS_ISLANDS))
    done =
        propose_islands (sprite, sheet.image, what == ANIM_GUESS_ANY ? FEWEST_PROPOSED_ISLANDS : 1);
  if (done == NULL || sheet.key == sprite->key_color)
    return g_steal_pointer (&done);

  if (sheet.noisy)
    /* Translators: the first part is such as “Found 8 cells of 16×16”. */
    return g_strdup_printf (_ ("%s, and kept the background, which is too uneven to make clear"),
                            done);

  sprite->key_color = sheet.key;
  anim_record_touch (&sprite->record, ANIM_SPRITE_FIELD (KEY_COLOR));

  /* Translators: the first part is such as “Found 8 islands”, and the second is a colour. */
  return g_strdup_printf (_ ("%s, and made #%06x clear"), done, sheet.key >> 8);
}

gboolean
anim_sprite_has_cells (const AnimSprite *sprite, int fewest, const AnimJob *job)
{
  g_auto (Sheet) sheet = fewest < G_MAXINT ? prepare (sprite) : (Sheet){ 0 };
  gboolean told = sheet.image != NULL && guess_alone (&sheet, sprite->file, job);
  AnimSheetGrid grid = sheet.guess.grids[0];

  if (!sheet.guess.sure)
    return FALSE;

  /* A size in a name may be that of something else, such as the figure on a larger canvas. */
  if (told)
    return count_cells (&sheet, grid) >= 2 &&
           (anim_sheet_grid_suits (grid, sheet.image) || anim_sheet_grid_equal (grid, sheet.seen));

  /* One drawing can have two like halves, but those are seldom square. */
  return count_cells (&sheet, grid) >= MAX (fewest, grid.width == grid.height ? 2 : 3);
}
