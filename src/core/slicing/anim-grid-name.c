#include "core/slicing/anim-grid-name.h"

#include "core/slicing/anim-repeat.h"

#define WIDEST_GUTTER 8

/* Larger numbers in a name are pixels, and never columns and rows. */
#define MOST_COLUMNS_OR_ROWS 16

static int
get_number (const GMatchInfo *match, int group)
{
  g_autofree char *digits = g_match_info_fetch (match, group);

  return (int) g_ascii_strtoll (digits, NULL, 10);
}

static gboolean
fills (AnimSheetGrid grid, int side, int length)
{
  return length >= side + 2 * grid.margin &&
         (length - 2 * grid.margin + grid.spacing) % (side + grid.spacing) == 0;
}

/* A name says nothing of gutters, or of room that was left over. */
static void
add_cell_size (AnimGridGuess *guess, int width, int height, const AnimImage *sheet)
{
  AnimSheetGrid plain = { width, height };

  if (width > sheet->width || height > sheet->height ||
      (sheet->width / width) * (sheet->height / height) < 2)
    return;

  for (int i = 0; i < (WIDEST_GUTTER + 1) * (WIDEST_GUTTER + 1); i++)
    {
      AnimSheetGrid grid = { width, height, i % (WIDEST_GUTTER + 1), i / (WIDEST_GUTTER + 1) };

      if (fills (grid, width, sheet->width) && fills (grid, height, sheet->height) &&
          (i == 0 || anim_sheet_grid_suits (grid, sheet)))
        {
          anim_grid_guess_add (guess, grid);
          return;
        }
    }
  if (anim_sheet_grid_suits (plain, sheet))
    anim_grid_guess_add (guess, plain);
}

static void
add_pair (AnimGridGuess *guess, int a, int b, const AnimImage *sheet, const AnimGridGuess *seen)
{
  AnimSheetGrid counted = { sheet->width / a, sheet->height / b };
  gboolean can_count = MAX (a, b) <= MOST_COLUMNS_OR_ROWS && a * b > 1 && sheet->width % a == 0 &&
                       sheet->height % b == 0 &&
                       MIN (counted.width, counted.height) >= ANIM_SMALLEST_CELL;

  if (can_count &&
      (MIN (a, b) < ANIM_SMALLEST_CELL || anim_sheet_grid_equal (seen->grids[0], counted)))
    {
      anim_grid_guess_add (guess, counted);
      return;
    }

  if (seen->grids[0].width == a && seen->grids[0].height == b)
    anim_grid_guess_add (guess, seen->grids[0]);
  else
    {
      add_cell_size (guess, a, b, sheet);
      if (can_count && !(a == sheet->width && b == sheet->height))
        anim_grid_guess_add (guess, counted);
    }
}

AnimGridGuess
anim_grid_name_read (const char *name, const AnimImage *sheet, const AnimGridGuess *seen)
{
  g_autoptr (GRegex) regex =
      g_regex_new ("(?:(?<![a-z])s|(?-i:(?<=[a-z])S))trip([1-9]\\d{0,4})(?![\\dx×])|"
                   "(?<!\\d)([1-9]\\d{0,4}) ?[x×] ?([1-9]\\d{0,4})(?!\\d)",
                   G_REGEX_CASELESS, 0, NULL);
  g_autoptr (GMatchInfo) match = NULL;
  AnimGridGuess guess = { 0 };

  for (g_regex_match (regex, name, 0, &match); g_match_info_matches (match);
       g_match_info_next (match, NULL))
    {
      int count = get_number (match, 1);

      if (count == 0)
        add_pair (&guess, get_number (match, 2), get_number (match, 3), sheet, seen);
      else if (count > 1 && sheet->width % count == 0)
        return (AnimGridGuess){ { { sheet->width / count, sheet->height } }, 1, TRUE };
    }
  guess.sure = guess.count == 1;
  return guess;
}
