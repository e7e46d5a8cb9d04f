#include "ui/inspector/anim-cel-summary.h"

#include "render/anim-paint-cel-lists.h"
#include "ui/widgets/anim-style.h"

struct _AnimCelSummary
{
  AnimPanel parent_instance;

  const AnimField *field;
  AnimBearing bearing; /* unknown for the animation's own */
};

G_DEFINE_FINAL_TYPE (AnimCelSummary, anim_cel_summary, ANIM_TYPE_PANEL)

/* NULL if there is no animation. */
static AnimCompiled *
compile (AnimCelSummary *self)
{
  AnimSession *session = anim_panel_get_session (self);
  const AnimSnapshot *snapshot = anim_session_get_snapshot (session);
  const AnimAnimation *animation = anim_session_get_selected (session, &anim_animation_kind);
  g_autoptr (GArray) views =
      animation != NULL ? anim_animation_list_views (animation, snapshot) : NULL;
  int place = views != NULL && self->bearing.known ? anim_views_find (views, self->bearing) : 0;
  AnimView view = { self->bearing };

  if (views == NULL)
    return NULL;

  /* A facing that has a problem is not among the views, but still has its frames to show. */
  if (self->bearing.known && place <= 0)
    view.facing = anim_animation_get_facing (animation, self->bearing);
  else
    view = g_array_index (views, AnimView, place);
  return anim_compile_view (snapshot, animation, &view, ANIM_ENTRANCE_CREATED);
}

static void
paint (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
  AnimCelSummary *self = data;
  AnimTheme theme = anim_style_get_theme (GTK_WIDGET (area));
  g_autoptr (AnimCompiled) compiled = compile (self);

  if (compiled != NULL && self->field == ANIM_ANIMATION_FIELD (FRAMES))
    anim_paint_frame_list (cr, &theme, compiled, width);
  else if (compiled != NULL)
    anim_paint_duration_list (cr, &theme, compiled, width);
}

GtkWidget *
anim_cel_summary_new (AnimSession *session, const AnimField *field)
{
  AnimCelSummary *self = g_object_new (ANIM_TYPE_CEL_SUMMARY, "session", session, NULL);
  GtkDrawingArea *area = GTK_DRAWING_AREA (adw_bin_get_child (ADW_BIN (self)));

  self->field = field;
  gtk_drawing_area_set_content_height (area, field == ANIM_ANIMATION_FIELD (FRAMES)
                                                 ? ANIM_FRAME_LIST_HEIGHT
                                                 : ANIM_DURATION_LIST_HEIGHT);
  gtk_drawing_area_set_draw_func (area, paint, self, NULL);
  return GTK_WIDGET (self);
}

void
anim_cel_summary_set_bearing (AnimCelSummary *self, AnimBearing bearing)
{
  self->bearing = bearing;
  gtk_widget_queue_draw (adw_bin_get_child (ADW_BIN (self)));
}

static void
update (AnimPanel *panel, AnimSession *session)
{
  gtk_widget_queue_draw (adw_bin_get_child (ADW_BIN (panel)));
}

static void
anim_cel_summary_class_init (AnimCelSummaryClass *klass)
{
  ANIM_PANEL_CLASS (klass)->update = update;
}

static void
anim_cel_summary_init (AnimCelSummary *self)
{
  adw_bin_set_child (ADW_BIN (self), g_object_new (GTK_TYPE_DRAWING_AREA, "accessible-role",
                                                   GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL));
}
