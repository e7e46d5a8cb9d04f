#include "ui/window/anim-workspace.h"

#include <glib/gi18n.h>

#include "document/characters/anim-skin.h"
#include "document/volume/anim-volume.h"
#include "model/play/anim-play-mode.h"
#include "render/anim-paint-cels.h"
#include "ui/characters/anim-character-panel.h"
#include "ui/characters/anim-lineup-layer.h"
#include "ui/control/anim-control-panel.h"
#include "ui/control/anim-flow-view.h"
#include "ui/crowd/anim-crowd-layer.h"
#include "ui/easing/anim-distribute-button.h"
#include "ui/easing/anim-easing-view.h"
#include "ui/inspector/anim-inspector.h"
#include "ui/inspector/anim-playback-section.h"
#include "ui/library/anim-library.h"
#include "ui/marks/anim-events-panel.h"
#include "ui/marks/anim-mark-actions.h"
#include "ui/marks/anim-mark-entry.h"
#include "ui/marks/anim-marks-layer.h"
#include "ui/marks/anim-marks-panel.h"
#include "ui/play/anim-key-list.h"
#include "ui/play/anim-take-view.h"
#include "ui/play/anim-opponent-layer.h"
#include "ui/sheet/anim-sheet-view.h"
#include "ui/sheet/anim-sprite-panel.h"
#include "ui/skins/anim-skin-panel.h"
#include "ui/sounds/anim-mute-button.h"
#include "ui/stage/anim-stage.h"
#include "ui/stats/anim-stats-button.h"
#include "ui/timeline/anim-cel-strip.h"
#include "ui/timeline/anim-timeline.h"
#include "ui/transport/anim-transport.h"
#include "ui/tweens/anim-path-layer.h"
#include "ui/tweens/anim-tweens-section.h"
#include "ui/volume/anim-volume-section.h"
#include "ui/volume/anim-volume-timeline.h"
#include "ui/volume/anim-volume-view.h"
#include "ui/westwood/anim-effect-layer.h"
#include "ui/westwood/anim-westwood-tabs.h"
#include "ui/window/anim-edit-actions.h"
#include "ui/window/anim-window.h"

#define LIBRARY_WIDTH 160
#define INSPECTOR_WIDTH 300
#define TIME_HEIGHT 330
#define VOLUME_TIMELINE_HEIGHT 130

struct _AnimWorkspace
{
  AnimPanel parent_instance;

  AnimLibrary *library;
  AnimInspector *inspector;
  AnimStage *stage;
  AnimCelStrip *cel_strip;
  GtkWidget *timeline;
  GtkWidget *take_view, *volume_timeline; /* NULL until they are first shown */

  AnimDivider *inspector_divider, *time_divider;
  GtkPaned *left, *right;
  GtkStack *views;
  GtkBox *centre, *time;
};

G_DEFINE_FINAL_TYPE (AnimWorkspace, anim_workspace, ANIM_TYPE_PANEL)

static gpointer
new_panel (AnimWorkspace *self, GType type)
{
  return g_object_new (type, "session", anim_panel_get_session (self), NULL);
}

/* What is under a view, besides the transport. */
typedef struct
{
  const char *name;
  GType (*get_type) (void);
  int least_height;
  gboolean has_strip, has_timeline;
} View;

/* In a window 540 high, the heights leave room for the frames' lane and a cancel window. */
static const View views[] = {
  { "sprite", anim_stage_get_type, 236, TRUE, TRUE },
  { "sheet", anim_sheet_view_get_type, 200, TRUE, FALSE },
  { "easing", anim_easing_view_get_type, 310, FALSE, TRUE },
  { "volume", anim_volume_view_get_type, 200, FALSE, FALSE },
  { "flow", anim_flow_view_get_type, 310, FALSE, TRUE },
};

static const View *
get_view (AnimWorkspace *self)
{
  const View *view = views;

  while (!g_str_equal (view->name, anim_session_get_view (anim_panel_get_session (self))))
    view++;
  return view;
}

/* In Play mode the take has the strip's place. The room of what is hidden goes to the view. */
static void
show_time (AnimWorkspace *self)
{
  gboolean take =
      anim_play_mode_get_active (anim_session_get_play_mode (anim_panel_get_session (self)));
  const View *view = get_view (self);

  gtk_widget_set_visible (GTK_WIDGET (self->cel_strip), view->has_strip && !take);
  if (take && self->take_view == NULL)
    {
      self->take_view = new_panel (self, ANIM_TYPE_TAKE_VIEW);
      gtk_widget_add_css_class (self->take_view, "view");
      gtk_box_insert_child_after (self->time, self->take_view, GTK_WIDGET (self->cel_strip));
    }
  if (self->take_view != NULL)
    gtk_widget_set_visible (self->take_view, view->has_strip && take);
  gtk_widget_set_visible (self->timeline, view->has_timeline);
  gtk_widget_set_visible (GTK_WIDGET (self->time), view->has_strip || view->has_timeline);
  gtk_widget_set_size_request (GTK_WIDGET (self->views), -1, view->least_height);
  if (view->has_timeline)
    anim_divider_set_cut (self->time_divider, view->has_strip ? 0 : ANIM_STRIP_HEIGHT);
  else
    anim_divider_set_cut (self->time_divider, ANIM_DIVIDER_CUT_ALL);
}

static void
play_mode_toggled (AnimWorkspace *self)
{
  if (g_str_equal (anim_session_get_view (anim_panel_get_session (self)), "sprite"))
    anim_workspace_focus_view (self);
  show_time (self);
}

/* Views other than the stage are made when they are first shown. */
static void
show_view (AnimWorkspace *self)
{
  const View *view = get_view (self);
  gboolean volume = g_str_equal (view->name, "volume");
  gboolean had_focus = gtk_widget_get_focus_child (GTK_WIDGET (self->views)) != NULL;
  GtkWidget *time_focus = gtk_widget_get_focus_child (GTK_WIDGET (self->time));

  if (gtk_stack_get_child_by_name (self->views, view->name) == NULL)
    gtk_stack_add_named (self->views, new_panel (self, view->get_type ()), view->name);
  gtk_stack_set_visible_child_name (self->views, view->name);

  if (volume && self->volume_timeline == NULL)
    {
      self->volume_timeline = new_panel (self, ANIM_TYPE_VOLUME_TIMELINE);
      gtk_widget_set_vexpand (self->volume_timeline, FALSE);
      gtk_widget_set_size_request (self->volume_timeline, -1, VOLUME_TIMELINE_HEIGHT);
      gtk_box_append (self->centre, self->volume_timeline);
    }
  if (self->volume_timeline != NULL)
    gtk_widget_set_visible (self->volume_timeline, volume);

  /* The keyboard must not be left in what is hidden. */
  show_time (self);
  if (had_focus || (time_focus != NULL && !gtk_widget_get_mapped (time_focus)))
    anim_workspace_focus_view (self);
}

static void
build_stage (AnimWorkspace *self)
{
  self->stage = new_panel (self, ANIM_TYPE_STAGE);
  anim_stage_add_layer (self->stage, ANIM_TYPE_KEY_LIST, ANIM_STAGE_SIDE);
  anim_stage_add_layer (self->stage, ANIM_TYPE_OPPONENT_LAYER, ANIM_STAGE_SIDE);
  anim_stage_add_layer (self->stage, ANIM_TYPE_MARKS_LAYER, ANIM_STAGE_BAR_START);
  anim_stage_add_layer (self->stage, ANIM_TYPE_PATH_LAYER, ANIM_STAGE_BAR_END);
  anim_stage_add_layer (self->stage, ANIM_TYPE_LINEUP_LAYER, ANIM_STAGE_RAIL);
  anim_stage_add_layer (self->stage, ANIM_TYPE_CROWD_LAYER, ANIM_STAGE_BAR_END);
  anim_stage_add_layer (self->stage, ANIM_TYPE_EFFECT_LAYER, ANIM_STAGE_BAR_START);
  gtk_stack_add_named (self->views, GTK_WIDGET (self->stage), "sprite");
}

static void
build_inspector (AnimWorkspace *self)
{
  self->inspector = new_panel (self, ANIM_TYPE_INSPECTOR);
  anim_inspector_add_tab (self->inspector, &anim_animation_kind, _ ("Playback"),
                          ANIM_TYPE_PLAYBACK_SECTION, 0);
  anim_inspector_add_tab (self->inspector, &anim_animation_kind, _ ("Boxes"), ANIM_TYPE_MARKS_PANEL,
                          ANIM_ANIMATION_BIT (PIVOT) | ANIM_ANIMATION_BIT (BOX) |
                              ANIM_ANIMATION_BIT (POINT) | ANIM_ANIMATION_BIT (ATTACH));
  anim_inspector_add_tab (self->inspector, &anim_animation_kind, _ ("Events"),
                          ANIM_TYPE_EVENTS_PANEL, ANIM_ANIMATION_BIT (EVENTS));
  anim_inspector_add_tab (self->inspector, &anim_animation_kind, _ ("Tweens"),
                          ANIM_TYPE_TWEENS_SECTION,
                          ANIM_ANIMATION_BIT (TWEENS) | ANIM_ANIMATION_BIT (SNAP));
  anim_inspector_add_tab (self->inspector, &anim_animation_kind, _ ("Control"),
                          ANIM_TYPE_CONTROL_PANEL,
                          ANIM_ANIMATION_BIT (PRIORITY) | ANIM_ANIMATION_BIT (BUFFER) |
                              ANIM_ANIMATION_BIT (CANCEL) | ANIM_ANIMATION_BIT (NEXT_ONE_OF));
  anim_inspector_add_tab (self->inspector, &anim_character_kind, _ ("Character"),
                          ANIM_TYPE_CHARACTER_PANEL, 0);
  anim_inspector_add_tab (self->inspector, &anim_sprite_kind, _ ("Sprite"), ANIM_TYPE_SPRITE_PANEL,
                          0);
  anim_inspector_add_tab (self->inspector, &anim_skin_kind, _ ("Skin"), ANIM_TYPE_SKIN_PANEL, 0);
  anim_inspector_add_tab (self->inspector, &anim_volume_kind, _ ("Volume"),
                          ANIM_TYPE_VOLUME_SECTION, 0);
  anim_inspector_add_rules_tab (self->inspector, &anim_westwood_rules, _ ("Playback"),
                                ANIM_TYPE_WESTWOOD_PLAYBACK, 0);
  anim_inspector_add_rules_tab (
      self->inspector, &anim_westwood_rules, _ ("Drawing"), ANIM_TYPE_WESTWOOD_DRAWING,
      ANIM_ANIMATION_BIT (SPRITE) | ANIM_ANIMATION_BIT (ROLE) | ANIM_ANIMATION_BIT (IMAGE) |
          (G_MAXUINT64 << ANIM_ANIMATION_Y_DRAW_OFFSET & ~ANIM_ANIMATION_BIT (SLOT) &
           ~ANIM_INFANTRY_FIELDS));
  anim_inspector_add_rules_tab (self->inspector, &anim_westwood_rules, _ ("Game"),
                                ANIM_TYPE_WESTWOOD_SETTINGS, 0);
  gtk_widget_set_size_request (GTK_WIDGET (self->inspector), INSPECTOR_WIDTH, -1);
  gtk_paned_set_end_child (self->right, GTK_WIDGET (self->inspector));
}

static void
build_time (AnimWorkspace *self)
{
  static const AnimLanes *const lanes[] = { &anim_frame_lane,
                                            &anim_cancel_lanes,
                                            &anim_mark_lanes,
                                            &anim_event_lane,
                                            &anim_tween_lanes,
                                            &anim_effect_lanes,
                                            NULL };
  AnimTransport *transport = new_panel (self, ANIM_TYPE_TRANSPORT);

  self->timeline = anim_timeline_new (anim_panel_get_session (self), lanes);
  self->cel_strip = new_panel (self, ANIM_TYPE_CEL_STRIP);
  anim_transport_add_panel (transport, new_panel (self, ANIM_TYPE_MUTE_BUTTON));
  anim_transport_add_panel (transport,
                            anim_stats_button_new (anim_panel_get_session (self),
                                                   anim_inspector_get_dock (self->inspector)));
  anim_cel_strip_add_panel (self->cel_strip, ANIM_TYPE_DISTRIBUTE_BUTTON);

  gtk_box_append (self->time, GTK_WIDGET (transport));
  gtk_box_append (self->time, gtk_separator_new (GTK_ORIENTATION_HORIZONTAL));
  gtk_box_append (self->time, GTK_WIDGET (self->cel_strip));
  gtk_box_append (self->time, self->timeline);
  gtk_widget_add_css_class (GTK_WIDGET (self->cel_strip), "view");
  gtk_widget_add_css_class (self->timeline, "view");
  anim_divider_set_size (self->time_divider, TIME_HEIGHT);
  show_time (self);
}

static void
anim_workspace_setup (AnimPanel *panel, AnimSession *session)
{
  AnimWorkspace *self = ANIM_WORKSPACE (panel);

  anim_mark_actions_attach (GTK_WIDGET (self), anim_session_get_mark_editor (session));
  self->library = new_panel (self, ANIM_TYPE_LIBRARY);
  gtk_widget_set_size_request (GTK_WIDGET (self->library), LIBRARY_WIDTH, -1);
  gtk_paned_set_start_child (self->left, GTK_WIDGET (self->library));

  build_stage (self);
  build_inspector (self);
  build_time (self);
  anim_panel_connect (self, session, "notify::view", G_CALLBACK (show_view));
  anim_panel_connect (self, anim_session_get_play_mode (session), "notify::active",
                      G_CALLBACK (play_mode_toggled));
}

static gboolean
focus_first (GtkWidget *widget, GType type)
{
  if (G_TYPE_CHECK_INSTANCE_TYPE (widget, type))
    return gtk_widget_grab_focus (widget);

  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    if (gtk_widget_get_visible (child) && gtk_widget_get_child_visible (child) &&
        focus_first (child, type))
      return TRUE;
  return FALSE;
}

void
anim_workspace_focus_view (AnimWorkspace *self)
{
  if (!focus_first (GTK_WIDGET (self->views), ANIM_TYPE_DRAWING))
    gtk_root_set_focus (gtk_widget_get_root (GTK_WIDGET (self)), NULL);
}

static gboolean
is_typing (gpointer owner, AnimKeyPress *press)
{
  return !anim_keys_not_typing (owner, press);
}

/* This is not among the window's keys, since a toast would take Escape before it got there. */
const AnimShortcut anim_workspace_keys[] = {
  { .group = N_ ("Window") },
  { "Escape", N_ ("Leave a Field, or Cancel a Drag"), G_CALLBACK (anim_workspace_focus_view),
    is_typing },
  { 0 },
};

/* GtkPaned's own F6 would stop at each pane's first button, a dozen Tabs short of the cels. */
static void
focus_next_pane (AnimWorkspace *self, const AnimKeyPress *press)
{
  gpointer panes[] = { self->library, self->centre, self->time, self->inspector };
  int count = G_N_ELEMENTS (panes), step = press->shift ? -1 : 1, at = 0;

  for (int i = 0; i < count; i++)
    if (gtk_widget_get_state_flags (panes[i]) & GTK_STATE_FLAG_FOCUS_WITHIN)
      at = i;

  for (int i = 0; i < count; i++)
    {
      at = (at + count + step) % count;
      if (gtk_widget_get_mapped (panes[at]) &&
          (focus_first (panes[at], ANIM_TYPE_DRAWING) ||
           gtk_widget_child_focus (panes[at], GTK_DIR_TAB_FORWARD)))
        return;
    }
}

const AnimShortcut anim_pane_keys[] = {
  { .group = N_ ("Window") },
  { "F6 <Shift>F6", N_ ("Next or Previous Pane"), G_CALLBACK (focus_next_pane) },
  { 0 },
};

AnimDividers
anim_workspace_get_dividers (AnimWorkspace *self)
{
  return (AnimDividers){ self->left, self->inspector_divider, self->time_divider };
}

static void
toggle_panes (AnimWorkspace *self)
{
  gboolean any = gtk_widget_get_visible (GTK_WIDGET (self->library)) ||
                 gtk_widget_get_visible (GTK_WIDGET (self->inspector));

  gtk_widget_set_visible (GTK_WIDGET (self->library), !any);
  gtk_widget_set_visible (GTK_WIDGET (self->inspector), !any);
}

static void
rename_record (AnimWorkspace *self)
{
  AnimSession *session = anim_panel_get_session (self);
  const AnimRecord *record = anim_session_get_selected (session, NULL);

  if (record != NULL && !anim_library_rename (self->library))
    anim_session_reveal (session, record->id, NULL);
}

/* The name is the first of a mark's entries. */
static void
rename_mark (AnimWorkspace *self)
{
  gtk_widget_set_visible (GTK_WIDGET (self->inspector), TRUE);
  anim_mark_editor_reveal (anim_session_get_mark_editor (anim_panel_get_session (self)));
  focus_first (GTK_WIDGET (self->inspector), ANIM_TYPE_MARK_ENTRY);
}

static void
add_action (GActionMap *map, const char *name, GCallback run, gpointer panel)
{
  g_autoptr (GSimpleAction) action = g_simple_action_new (name, NULL);

  anim_panel_connect (panel, action, "activate", run);
  g_action_map_add_action (map, G_ACTION (action));
}

static void
add_pane_action (GActionMap *map, const char *name, gpointer pane)
{
  g_autoptr (GPropertyAction) action = g_property_action_new (name, pane, "visible");

  g_action_map_add_action (map, G_ACTION (action));
}

static void
share (AnimWorkspace *self)
{
  AnimSession *session = anim_panel_get_session (self);

  /* What is being typed belongs in the picture. */
  anim_window_finish_typing (ANIM_WINDOW (gtk_widget_get_root (GTK_WIDGET (self))));
  if (anim_session_get_animation (session) != NULL)
    anim_stage_share (self->stage);
  else
    anim_session_tell (session, _ ("Select an animation to share a picture of it"), NULL, NULL);
}

void
anim_workspace_install_actions (AnimWorkspace *self, GActionMap *map)
{
  add_action (map, "onion-skin", G_CALLBACK (anim_stage_toggle_onion_skin), self->stage);
  add_action (map, "share", G_CALLBACK (share), self);
  add_action (map, "time-cels", G_CALLBACK (anim_cel_strip_ask_duration), self->cel_strip);
  anim_edit_actions_keep_standard (map, "time-cels", anim_panel_get_session (self));
  add_action (map, "search", G_CALLBACK (anim_library_search), self->library);
  add_action (map, "rename", G_CALLBACK (rename_record), self);
  add_action (map, "rename-mark", G_CALLBACK (rename_mark), self);
  add_action (map, "leave-field", G_CALLBACK (anim_workspace_focus_view), self);
  add_action (map, "toggle-panes", G_CALLBACK (toggle_panes), self);
  add_pane_action (map, "show-library", self->library);
  add_pane_action (map, "show-inspector", self->inspector);
}

static void
anim_workspace_class_init (AnimWorkspaceClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  ANIM_PANEL_CLASS (klass)->setup = anim_workspace_setup;

  g_type_ensure (ANIM_TYPE_DIVIDER);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/com/example/AnimEditor/window/anim-workspace.ui");
  gtk_widget_class_bind_template_child (widget_class, AnimWorkspace, left);
  gtk_widget_class_bind_template_child (widget_class, AnimWorkspace, right);
  gtk_widget_class_bind_template_child (widget_class, AnimWorkspace, inspector_divider);
  gtk_widget_class_bind_template_child (widget_class, AnimWorkspace, time_divider);
  gtk_widget_class_bind_template_child (widget_class, AnimWorkspace, views);
  gtk_widget_class_bind_template_child (widget_class, AnimWorkspace, centre);
  gtk_widget_class_bind_template_child (widget_class, AnimWorkspace, time);
}

static void
anim_workspace_init (AnimWorkspace *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  anim_keys_add (self, anim_workspace_keys, self, NULL);
  g_object_set (anim_keys_add (self, anim_pane_keys, self, NULL), "propagation-phase",
                GTK_PHASE_CAPTURE, "scope", GTK_SHORTCUT_SCOPE_GLOBAL, NULL);
}
