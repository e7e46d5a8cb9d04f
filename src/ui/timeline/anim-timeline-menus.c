/* The context menus of the ruler and of the lanes. */

#include "ui/timeline/anim-timeline-private.h"

#include "ui/widgets/anim-context-menu.h"

static const char *
choose_ruler_menu (gpointer owner, gboolean by_pointer, graphene_point_t *place)
{
  AnimTimeline *self = owner;
  AnimPlayback *playback = anim_session_get_playback (anim_panel_get_session (self));
  AnimTimeView view = anim_timeline_make_view (self, NULL);

  if (self->axis == NULL)
    return NULL;

  anim_playback_set_playing (playback, FALSE);
  if (!by_pointer)
    place->x = (float) (ANIM_TIMELINE_GUTTER +
                        MAX (anim_time_view_get_x (&view, anim_playback_get_time (playback)), 0));
  else if (place->x >= ANIM_TIMELINE_GUTTER)
    anim_playback_seek (playback, anim_time_view_get_time (&view, place->x - ANIM_TIMELINE_GUTTER));
  return "time";
}

/* The playhead goes to the pointer, and the row selects what a click there would. */
static const char *
choose_menu (gpointer owner, gboolean by_pointer, graphene_point_t *place)
{
  AnimTimeline *self = owner;
  AnimSession *session = anim_panel_get_session (self);
  const char *general = choose_ruler_menu (self, by_pointer, place), *own;
  int index = by_pointer ? anim_timeline_find_row (self, place->y) : self->focused_row;
  AnimTimeView view = anim_timeline_make_view (self, NULL);
  AnimPointer click = { .x = place->x - ANIM_TIMELINE_GUTTER, .n_press = 1 };
  Row row;

  if (general == NULL || index < 0)
    return general;

  row = g_array_index (self->rows, Row, self->focused_row = index);
  if (!by_pointer)
    place->y = (float) (row.top + row.lanes->height);
  else if (click.x >= 0 && row.lanes->press != NULL)
    g_free (row.lanes->press (session, row.index, &view, &click));
  anim_timeline_select_row (self, row);
  own = row.lanes->get_menu != NULL ? row.lanes->get_menu (session, row.index) : NULL;
  return own != NULL ? own : general;
}

void
anim_timeline_attach_menus (AnimTimeline *self)
{
  anim_context_menu_attach (self->ruler, choose_ruler_menu, self);
  anim_context_menu_attach (self->body, choose_menu, self);
}
