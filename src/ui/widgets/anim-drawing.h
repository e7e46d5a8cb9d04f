/* A focusable widget that is painted with Cairo and takes the pointer, all through one table of
 * callbacks. It owns what every such widget needs: one drag at a time, Escape to cancel it, the
 * cursor, the wheel, and a description for screen readers.
 *
 * Signal "resized": it was given its size. */

#pragma once

#include "ui/widgets/anim-keys.h"
#include "ui/widgets/anim-style.h"

#define ANIM_TYPE_DRAWING (anim_drawing_get_type ())
G_DECLARE_FINAL_TYPE (AnimDrawing, anim_drawing, ANIM, DRAWING, GtkWidget)

typedef struct
{
  double x, y;
  double start_x, start_y; /* where the button went down */
  GdkModifierType state;
  guint button;
  int n_press;      /* 2 for a double click */
  gboolean dragged; /* it has moved far enough not to be a click */
} AnimPointer;

/* Only paint is required. Each takes the owner given to anim_drawing_new(). */
typedef struct
{
  void (*paint) (gpointer owner, cairo_t *cr, const AnimTheme *theme, int width, int height);

  /* Returns whether a drag begins. One that does always ends with release, and @keep is FALSE if
   * it was cancelled. */
  gboolean (*press) (gpointer owner, const AnimPointer *pointer);
  void (*drag) (gpointer owner, const AnimPointer *pointer);
  void (*release) (gpointer owner, const AnimPointer *pointer, gboolean keep);

  /* The pointer moved with no button down, or left (NULL). Returns a cursor's name, or NULL. */
  const char *(*hover) (gpointer owner, const AnimPointer *pointer);

  /* Returns whether it was used. Scrolling is in wheel steps. */
  gboolean (*scroll) (gpointer owner, const AnimPointer *pointer, double dx, double dy);

  /* Returns what a screen reader is to say of it, or NULL. It is asked with each painting outside a
   * drag, and whatever differs from the last answer is spoken. */
  char *(*describe) (gpointer owner);
} AnimDrawingFuncs;

/* @name is its accessible name. @owner must outlive the widget's place in a window. */
GtkWidget *anim_drawing_new (const char *name, const AnimDrawingFuncs *funcs, gpointer owner);

/* Takes @popover, in place of any earlier one, and opens it pointing at @area. */
void anim_drawing_show_popover (AnimDrawing *self, GtkPopover *popover, const GdkRectangle *area);
