/* An animation as a row of whole pictures, each with a delay that its file can hold. */

#pragma once

#include <cairo.h>

#include "formats/anim-export.h"
#include "formats/export/anim-unroll.h"

/* What a kind of file allows. */
typedef struct
{
  AnimTime unit; /* of a delay */
  int shortest, longest;
  int tween_rate; /* pictures a second, while a tween runs */
  gint64 most_plays;
  gboolean hard_alpha; /* a pixel is either clear or solid */
} AnimFilmLimits;

typedef struct
{
  AnimShowing showing;
  cairo_matrix_t matrix; /* from the cel's canvas to the picture */
  double opacity;
  int delay;
} AnimShot;

typedef struct
{
  AnimExport *export;
  const AnimAnimation *animation;
  const AnimFilmLimits *limits;
  GArray *shots;
  int width, height;
  gint64 plays;        /* in all, or ANIM_PLAYS_ENDLESS */
  gboolean lost_alpha; /* in some shot that has been drawn, to hard_alpha */

  /* Private. */
  AnimUnrolled *unrolled;
  AnimImage *cel; /* the one drawn last */
  const AnimShowing *cel_showing;
  gboolean cel_hardened;
} AnimFilm;

/* Follows Next, at the scale of the export's target, and notes how it departs from the preview. */
AnimFilm *anim_film_new (AnimExport *export,
                         const AnimAnimation *animation,
                         const AnimFilmLimits *limits,
                         GError **error);
void anim_film_free (AnimFilm *film);

static inline const AnimShot *
anim_film_get_shot (const AnimFilm *film, guint index)
{
  return &g_array_index (film->shots, AnimShot, index);
}

/* Finds the size that holds every shot, and moves them into it. */
gboolean anim_film_fit (AnimFilm *film, GError **error);

/* Replaces all of @picture, which has the film's size. Every clear pixel is four zeros. */
gboolean anim_film_draw (AnimFilm *film, guint index, AnimImage *picture, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (AnimFilm, anim_film_free)
