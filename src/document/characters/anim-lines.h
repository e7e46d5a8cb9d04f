/* Making an animation from the rows or columns of a sheet, with a facing for each of these lines.
 */

#pragma once

#include "document/characters/anim-character.h"
#include "document/anim-sprite.h"

/* An order in which sheets have their facings. */
typedef struct
{
  const char *bearings;   /* with spaces between */
  const char *known_from; /* a name that people know it by, or NULL */
  gboolean mirrored;      /* the other side is left to the mirror */
} AnimFacingOrder;

/* The first order for @n_lines after @order (NULL to begin), or NULL. */
const AnimFacingOrder *anim_facing_order_next (guint n_lines, const AnimFacingOrder *order);

/* NULL if there is none such for @n_lines. */
const AnimFacingOrder *anim_facing_order_find (guint n_lines, const char *bearings);

/* The likeliest, or NULL if that many lines are more likely one animation with no facings. */
const AnimFacingOrder *anim_facing_order_guess (guint n_lines, gboolean by_columns);

/* Lines are a GPtrArray of GArray of int, which are frames. This is the length of the longest. */
guint anim_lines_count_cels (const GPtrArray *lines);

/* The frame of a line that isn't empty. One that is shorter than the others holds its last. */
int anim_line_get_frame (const GArray *line, guint cel);

/* Adds an animation of @sprite, in the sprite's character if it has one. With an @order each line
 * that isn't empty is a facing, and the character is made if need be. With NULL the lines play one
 * after another. Returns 0, and changes nothing, if the name is taken or there are no frames. */
AnimId anim_lines_add_animation (AnimDraft *draft,
                                 const AnimSprite *sprite,
                                 const char *name,
                                 const GPtrArray *lines,
                                 const AnimFacingOrder *order,
                                 GError **error);
