#include "ui/timeline/anim-time-zoom.h"

#include "runtime/anim-clip.h"

#define SHORTEST_VIEW (20.0 * ANIM_MILLISECOND)

static void
configure (GtkAdjustment *view, double value, double length, double page)
{
  page = MIN (MAX (page, SHORTEST_VIEW), length);
  gtk_adjustment_configure (view, value, 0, length, page / 10, page, page);
}

void
anim_time_zoom_set_length (GtkAdjustment *view, double length)
{
  double page = gtk_adjustment_get_page_size (view);

  configure (view, gtk_adjustment_get_value (view), length,
             page >= gtk_adjustment_get_upper (view) ? length : page);
}

void
anim_time_zoom_by (GtkAdjustment *view, double factor, double fraction)
{
  double page = gtk_adjustment_get_page_size (view), after = MAX (page / factor, SHORTEST_VIEW);

  configure (view, gtk_adjustment_get_value (view) + (page - after) * fraction,
             gtk_adjustment_get_upper (view), after);
}

void
anim_time_zoom_pan (GtkAdjustment *view, double fraction)
{
  gtk_adjustment_set_value (view, gtk_adjustment_get_value (view) +
                                      gtk_adjustment_get_page_size (view) * fraction);
}

void
anim_time_zoom_follow (GtkAdjustment *view, double place)
{
  double value = gtk_adjustment_get_value (view), page = gtk_adjustment_get_page_size (view);

  if (place < value || place > value + page)
    gtk_adjustment_set_value (view, place - page / 10);
}
