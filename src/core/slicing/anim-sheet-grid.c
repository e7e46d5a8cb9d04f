/* Each axis is cut into *lanes*: the columns of cells, or the rows. Three kinds of evidence are
 * tried. Drawings on a background give seams that sever little ink. Tiles that fill their cells
 * give seams where the colour jumps. Drawings that touch, or are sparse, still repeat. */

#include "core/slicing/anim-sheet-grid.h"

#include <stdlib.h>

#include "core/anim-scalar.h"
#include "core/slicing/anim-repeat.h"

#define WIDEST_GUTTER 32

/* How much of a typical line's ink a seam may sever, where neighbours touch. */
#define MOST_SEVERED 0.4

/* How many times the usual contrast a seam between tiles has, at least. */
#define SEAM_CONTRAST 2.5

/* One way to cut an axis. */
typedef struct
{
  int cell, margin, spacing;
  int count;       /* of lanes */
  int used;        /* lanes with ink; 0 when the cut is no good */
  int lead, trail; /* the clear lines that every lane has at its start, and at its end */
  gboolean solid;  /* the lanes' first and last lines are as full as any: they hold tiles */
} Lanes;

static int
lane_start (const Lanes *lanes, int lane)
{
  return lanes->margin + lane * (lanes->cell + lanes->spacing);
}

/* Whether a clear line parts the lines from..to-1 into two drawings of some weight. */
static gboolean
holds_two_drawings (const AnimProfile *profile, int from, int to)
{
  gint64 total = anim_profile_ink (profile, from, to);

  for (int line = from; line < to; line++)
    if (anim_profile_ink (profile, line, line + 1) == 0 &&
        MIN (anim_profile_ink (profile, from, line), anim_profile_ink (profile, line, to)) * 4 >
            total)
      return TRUE;
  return FALSE;
}

static void
measure_insets (const AnimProfile *profile, Lanes *lanes, int from, int to)
{
  int first = from, end = to;
  double mean;

  while (anim_profile_ink (profile, first, first + 1) == 0)
    first++;
  while (anim_profile_ink (profile, end - 1, end) == 0)
    end--;
  lanes->lead = MIN (lanes->lead, first - from);
  lanes->trail = MIN (lanes->trail, to - end);

  mean = (double) anim_profile_ink (profile, from, to) / (end - first);
  lanes->solid &= first == from && end == to &&
                  (double) MIN (anim_profile_ink (profile, from, from + 1),
                                anim_profile_ink (profile, to - 1, to)) >= 0.9 * mean;
}

/* Sets the rest of @lanes from its cell, margin, spacing and count. */
static void
judge_lanes (const AnimProfile *profile, Lanes *lanes)
{
  int used = 0, reach = 0, crowded = 0, severed = 0;
  gint64 inside = 0, lightest = G_MAXINT64;

  for (int i = 0; i < lanes->count; i++)
    {
      int from = lane_start (lanes, i);
      gint64 ink = anim_profile_ink (profile, from, from + lanes->cell);

      severed = MAX (severed, profile->bridge[from]);
      inside += ink;
      if (ink > 0)
        {
          lightest = MIN (lightest, ink);
          used++;
          reach = i + 1;
        }
    }
  if (used == 0 || inside < profile->ink[profile->length] || (reach - used) * 4 > used)
    return;

  /* Only a run of like drawings makes a narrow neck between them pass for a seam. */
  if (severed > 0 &&
      (used < 3 || severed > MOST_SEVERED * profile->thickness || lightest * used * 2 < inside))
    return;

  lanes->lead = lanes->trail = lanes->cell;
  lanes->solid = TRUE;
  for (int i = 0; i < reach; i++)
    {
      int from = lane_start (lanes, i), to = from + lanes->cell;

      if (anim_profile_ink (profile, from, to) > 0)
        {
          measure_insets (profile, lanes, from, to);
          crowded += holds_two_drawings (profile, from, to);
        }
    }
  lanes->used = crowded * 3 <= used ? used : 0;
}

/* The finest cut whose lanes end exactly @tail lines before the sheet does. */
static Lanes
find_exact_lanes (const AnimProfile *profile, int margin, int spacing, int tail)
{
  int span = profile->length - margin - tail + spacing;
  Lanes best = { 0 };

  for (int count = 1; count == 1 || span / count - spacing >= ANIM_SMALLEST_CELL; count++)
    if (span % count == 0 && span > spacing)
      {
        Lanes lanes = { span / count - spacing, margin, spacing, count };

        judge_lanes (profile, &lanes);
        if (lanes.used > best.used)
          best = lanes;
      }
  return best;
}

/* For a sheet that was padded, as to a power of two. Of the cuts that part the same drawings, the
 * true one lines them up best, which leaves the most room round them. */
static Lanes
find_padded_lanes (const AnimProfile *profile)
{
  Lanes best = { 0 };

  for (int cell = ANIM_SMALLEST_CELL; cell <= profile->length; cell++)
    {
      Lanes lanes = { cell, 0, 0, profile->length / cell };

      judge_lanes (profile, &lanes);
      if (lanes.used > best.used ||
          (lanes.used == best.used &&
           cell - lanes.lead - lanes.trail < best.cell - best.lead - best.trail))
        best = lanes;
    }
  return best;
}

/* What speaks for a cut, beyond the number of drawings that it parts. 0 is too little. */
static int
rate_cut (const Lanes *across, const Lanes *down)
{
  gboolean plain = across->margin == 0 && across->spacing == 0;
  gboolean narrow = across->margin <= 2 && across->spacing <= 4;
  gboolean touched = across->lead + across->trail + down->lead + down->trail == 0;
  gboolean full = across->used == across->count && down->used == down->count;
  gboolean customary = across->cell % 8 == 0 && down->cell % 8 == 0;

  if (across->solid && down->solid)
    return 32 + full;

  /* Some margin and spacing will fit almost any one row of drawings, by chance. */
  if (!narrow && !touched && MIN (across->used, down->used) < 2)
    return 0;

  /* A clear gutter looks just like room inside the cells. So a plain grid that fits is preferred,
   * unless the drawings reach every side of cells whose size is one that artists choose. */
  return 1 + 2 * plain + (customary && narrow) + 4 * (customary && touched) + 8 * full;
}

static gboolean
guess_from_gaps (const AnimProfile *x, const AnimProfile *y, AnimSheetGrid *grid)
{
  int most = 1, best = G_MAXINT;
  Lanes across, down;

  for (int margin = 0; margin <= WIDEST_GUTTER && anim_profile_ink (x, 0, margin) == 0 &&
                       anim_profile_ink (y, 0, margin) == 0;
       margin++)
    for (int i = 0; i <= 2 * WIDEST_GUTTER + 1; i++)
      {
        /* Packers end a sheet with its margin, or with one more spacing. */
        int spacing = i / 2, tail = i % 2 == 0 ? margin : spacing, rating;

        across = find_exact_lanes (x, margin, spacing, tail);
        down = across.used > 0 ? find_exact_lanes (y, margin, spacing, tail) : across;
        rating = rate_cut (&across, &down);
        if (rating > 0 &&
            (across.used * down.used > most || (across.used * down.used == most && rating > best)))
          {
            *grid = (AnimSheetGrid){ across.cell, down.cell, margin, spacing };
            most = across.used * down.used;
            best = rating;
          }
      }

  across = find_padded_lanes (x);
  down = find_padded_lanes (y);
  if (across.used * down.used <= MAX (most, 5) || MIN (across.used, down.used) < 2)
    return most > 1;

  *grid = (AnimSheetGrid){ across.cell, down.cell };
  return TRUE;
}

/* How far the weaker seams of this cut stand out from the other lines; 0 if they don't. */
static double
rate_seams (const AnimProfile *profile, int cell)
{
  int count = profile->length / cell - 1;
  g_autofree int *seams = g_new (int, count);
  double usual = 0;
  int weak;

  for (int line = 1; line < profile->length; line++)
    if (line % cell == 0)
      seams[line / cell - 1] = profile->contrast[line];
    else
      usual += (double) profile->contrast[line] / (profile->length - 1 - count);

  qsort (seams, count, sizeof (int), anim_compare_ints);
  weak = seams[count / 4];
  return weak > SEAM_CONTRAST * usual ? weak - usual : 0;
}

/* Every second or third seam stands out as well as all of them do, so a finer cut wins unless it
 * is far worse. */
static int
find_tile_size (const AnimProfile *profile)
{
  int size = profile->length;
  double best = 0;

  for (int cell = profile->length / 2; cell >= ANIM_SMALLEST_CELL; cell--)
    if (profile->length % cell == 0)
      {
        double rating = rate_seams (profile, cell);

        if (rating > best / 5)
          size = cell;
        best = MAX (best, rating);
      }
  return size;
}

/* Packers repeat a tile's outer lines, so that filtering doesn't bleed. Returns how many times. */
static int
measure_extrusion (const AnimProfile *profile, int cell, int cells_in_a_line)
{
  gboolean patterned = FALSE, enlarged = TRUE;
  int depth = cell;

  for (int from = 0; from < profile->length; from += cell)
    {
      int lead = 0, trail = 0;

      while (lead + 1 < cell && profile->contrast[from + lead + 1] == 0)
        lead++;
      while (trail + 1 < cell && profile->contrast[from + cell - 1 - trail] == 0)
        trail++;
      depth = MIN (depth, MIN (lead, trail));
      patterned |= profile->variety[from] >= cells_in_a_line;
    }

  /* Lines repeat too in a flat border, and in pixel art that was scaled up. */
  for (int line = 0; line < profile->length; line++)
    enlarged &= profile->contrast[line] == 0 || line % (depth + 1) == 0;
  return patterned && !enlarged && depth * 2 + 1 < cell ? depth : 0;
}

static gboolean
guess_from_seams (const AnimProfile *x, const AnimProfile *y, AnimSheetGrid *grid)
{
  int width = find_tile_size (x), height = find_tile_size (y);
  int columns = x->length / width, rows = y->length / height;
  int depth = MIN (measure_extrusion (x, width, rows), measure_extrusion (y, height, columns));

  /* One edge down the middle of a picture is no grid, unless it makes two squares. */
  if (columns * rows < (width == height ? 2 : 3))
    return FALSE;

  *grid = (AnimSheetGrid){ width - 2 * depth, height - 2 * depth, depth, 2 * depth };
  return TRUE;
}

/* Textures that tile have no seams to find, but they are square and come in long strips. */
static gboolean
guess_from_shape (const AnimImage *image, AnimSheetGrid *grid)
{
  int side = MIN (image->width, image->height), length = MAX (image->width, image->height);

  if (side < ANIM_SMALLEST_CELL || length % side != 0 || length / side < 4)
    return FALSE;

  *grid = (AnimSheetGrid){ side, side };
  return TRUE;
}

static gboolean
has_pitch (AnimSheetGrid grid, AnimSheetGrid pitch)
{
  return grid.width + grid.spacing == pitch.width && grid.height + grid.spacing == pitch.height;
}

/* Whether the grid that repeats is likelier than @grid, which gaps or seams gave. */
static gboolean
gives_way (AnimSheetGrid grid, const AnimGridGuess *repeats, const AnimImage *image)
{
  AnimSheetGrid repeating = repeats->grids[0];

  if (grid.spacing > 0)
    return FALSE;

  /* Sparse drawings leave room for many an odd grid between them. */
  if (grid.margin > 0 || image->width % grid.width != 0 || image->height % grid.height != 0)
    return repeats->sure && !has_pitch (grid, repeating);

  /* Where only some drawings touch, the cells that were found hold several each. */
  return grid.width % repeating.width == 0 && grid.height % repeating.height == 0;
}

gboolean
anim_grid_guess_has (const AnimGridGuess *guess, AnimSheetGrid grid)
{
  for (int i = 0; i < guess->count; i++)
    if (anim_sheet_grid_equal (guess->grids[i], grid))
      return TRUE;
  return FALSE;
}

void
anim_grid_guess_add (AnimGridGuess *guess, AnimSheetGrid grid)
{
  if (guess->count < ANIM_MAX_GRID_GUESSES && !anim_grid_guess_has (guess, grid))
    guess->grids[guess->count++] = grid;
}

AnimGridGuess
anim_sheet_grid_guess (const AnimImage *image)
{
  g_auto (AnimProfile) x = { 0 };
  g_auto (AnimProfile) y = { 0 };
  AnimGridGuess guess = { 0 }, repeats;
  AnimSheetGrid grid, repeating;
  gboolean mostly_ink, found;

  /* Seams and shape mean something only on a sheet that is mostly ink. */
  anim_profiles_init (&x, &y, image);
  mostly_ink = x.ink[x.length] * 2 >= (gint64) x.length * y.length;
  found = guess_from_gaps (&x, &y, &grid) || (mostly_ink && guess_from_seams (&x, &y, &grid));
  repeats = anim_repeat_guess (&x, &y);
  repeating = repeats.grids[0];

  if (repeats.count > 0 && (!found || gives_way (grid, &repeats, image)))
    {
      anim_grid_guess_add (&guess, repeating);
      guess.sure = repeats.sure;
    }
  if (found)
    {
      anim_grid_guess_add (&guess, grid);
      guess.sure |= has_pitch (grid, repeating);
    }

  for (int i = 0; i < repeats.count; i++)
    anim_grid_guess_add (&guess, repeats.grids[i]);
  if ((mostly_ink || guess.count > 0) && guess_from_shape (image, &grid))
    anim_grid_guess_add (&guess, grid);

  /* Two drawings that touch or mirror each other look like one in a long cell. */
  grid = guess.grids[0];
  for (int i = 1; i < guess.count; i++)
    if (guess.grids[i].width == guess.grids[i].height &&
        MAX (grid.width, grid.height) >= 2 * guess.grids[i].width &&
        MIN (grid.width, grid.height) == guess.grids[i].width)
      guess.sure = FALSE;

  /* Squares of the sizes that artists choose make up the choice. */
  for (int side = 128; side >= 8 && guess.count > 0; side -= 8)
    if (image->width % side == 0 && image->height % side == 0 &&
        side < MAX (image->width, image->height))
      anim_grid_guess_add (&guess, (AnimSheetGrid){ side, side });
  return guess;
}

static gboolean
suits_axis (const AnimProfile *profile, AnimSheetGrid grid, int cell)
{
  int count = anim_sheet_grid_count (grid, cell, profile->length);
  gint64 seams = 0, all = 0;

  for (int line = 0; line < profile->length; line++)
    all += profile->bridge[line];
  for (int i = 1; i < count; i++)
    seams += profile->bridge[grid.margin + i * (cell + grid.spacing)];
  return (double) seams * profile->length <= MOST_SEVERED * (double) all * (count - 1);
}

gboolean
anim_sheet_grid_suits (AnimSheetGrid grid, const AnimImage *image)
{
  g_auto (AnimProfile) x = { 0 };
  g_auto (AnimProfile) y = { 0 };

  anim_profiles_init (&x, &y, image);
  return suits_axis (&x, grid, grid.width) && suits_axis (&y, grid, grid.height);
}
