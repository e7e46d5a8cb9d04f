/* The state of a timeline, which its context menus share. */

#pragma once

#include "ui/timeline/anim-timeline.h"

typedef struct
{
  const AnimLanes *lanes;
  int index, top;
} Row;

struct _AnimTimeline
{
  AnimPanel parent_instance;

  const AnimLanes *const *lanes;
  GArray *rows;
  AnimAxis *axis; /* NULL when there is no animation */
  AnimId shown;
  int focused_row;

  gboolean dragging;
  Row dragged;
  gpointer held; /* what the row took hold of; NULL for a scrub or a pan */
  double last_x;

  GtkWidget *ruler, *body, *scrollbar;
  GtkBox *column;
  GtkViewport *viewport;
  GtkAdjustment *zoom;
};

/* @theme may be NULL, if nothing is to be painted. */
AnimTimeView anim_timeline_make_view (AnimTimeline *self, const AnimTheme *theme);

/* The position in `rows` of the one at @y, or -1. */
int anim_timeline_find_row (AnimTimeline *self, double y);
void anim_timeline_select_row (AnimTimeline *self, Row row);

void anim_timeline_attach_menus (AnimTimeline *self);
