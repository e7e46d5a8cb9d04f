#include "ui/marks/anim-events-panel.h"

#include "ui/marks/anim-event-list.h"
#include "ui/marks/anim-marks-panel.h"

struct _AnimEventsPanel
{
  AnimPanel parent_instance;
};

G_DEFINE_FINAL_TYPE (AnimEventsPanel, anim_events_panel, ANIM_TYPE_PANEL)

static void
setup (AnimPanel *panel, AnimSession *session)
{
  anim_marks_page_fill (panel, (GType[]){ ANIM_TYPE_EVENT_LIST, 0 });
}

static void
anim_events_panel_class_init (AnimEventsPanelClass *klass)
{
  ANIM_PANEL_CLASS (klass)->setup = setup;
}

static void
anim_events_panel_init (AnimEventsPanel *self)
{
}
