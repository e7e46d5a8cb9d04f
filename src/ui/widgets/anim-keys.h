/* Keys, declared in tables. A table gives a widget its shortcuts, and the shortcuts window its
 * lines. */

#pragma once

#include <glib/gi18n.h>
#include <gtk/gtk.h>

/* In both of these, the keys after the bar work without being shown. */
#define ANIM_ARROWS(with) with "Left " with "Right|" with "Up " with "Down"
#define ANIM_ZOOM_KEYS "plus minus|<Control>plus <Control>minus"

typedef struct
{
  GtkWidget *widget; /* the one that was given the table */
  const struct AnimShortcut *table;
  guint keyval; /* as the table has it, even if the keypad's was pressed */
  gboolean shift, control;
  int x, y; /* 1 for the keys that mean right, next, more or down, and -1 for their opposites */
  int row;  /* for a timeline's lanes, which of their rows has the keyboard */
} AnimKeyPress;

/* A key that fails its test goes on to the next widget. */
typedef gboolean (*AnimKeyTest) (gpointer owner, AnimKeyPress *press);

/* A row has keys, a group or another table, and an empty row ends the table. */
typedef struct AnimShortcut
{
  const char *keys;  /* accelerators, with spaces between */
  const char *title; /* with none, the keys join the line above */
  GCallback run;     /* called with the owner and the AnimKeyPress */
  AnimKeyTest when;
  const char *action; /* a detailed name, in place of run; with neither, GTK has the key */

  const char *group; /* heads the rows after it; those under no heading are not shown */
  const struct AnimShortcut *include;
} AnimShortcut;

gboolean anim_shortcut_is_row (const AnimShortcut *key);

/* Gives @widget the keys, for as long as @when holds, if there is one, and the focus is not in a
 * popover. @owner must outlive the widget's place in a window. The result is borrowed, for setting
 * its phase or scope. */
gpointer
anim_keys_add (gpointer widget, const AnimShortcut *table, gpointer owner, AnimKeyTest when);

/* Makes them accelerators, which work in every window and even in a field. */
void anim_keys_add_to_application (GtkApplication *application, const AnimShortcut *table);

/* Whether the focus is outside every field. */
gboolean anim_keys_not_typing (gpointer owner, AnimKeyPress *press);

/* For a focus controller's "leave": whether @widget is still where the keyboard goes, and only its
 * window lost it. That happens for a moment as a menu closes. */
gboolean anim_keys_stay_in (gpointer widget);

/* The `focus` function of a container whose `grab_focus` goes to a child. GTK's own would end by
 * grabbing that child again, so Shift+Tab could never leave. */
gboolean anim_keys_focus_children (GtkWidget *widget, GtkDirectionType direction);

extern const AnimShortcut anim_application_keys[], anim_cancel_lanes_keys[], anim_canvas_pan_keys[],
    anim_canvas_zoom_keys[], anim_cel_strip_keys[], anim_compass_keys[], anim_context_menu_keys[],
    anim_easing_plot_keys[], anim_edit_keys[], anim_effect_layer_keys[], anim_event_lane_keys[],
    anim_event_name_keys[], anim_export_dialog_keys[], anim_flow_keys[], anim_help_keys[],
    anim_inspector_name_keys[], anim_library_keys[], anim_library_rename_keys[],
    anim_mark_entry_keys[], anim_mark_keys[], anim_mark_lanes_keys[], anim_mark_list_keys[],
    anim_mark_tool_keys[], anim_marks_layer_keys[], anim_orbit_view_keys[], anim_pane_keys[],
    anim_path_layer_keys[], anim_play_keys[], anim_record_picker_list_keys[],
    anim_record_picker_keys[], anim_sheet_canvas_keys[], anim_sheet_view_keys[],
    anim_slice_view_keys[], anim_stage_keys[], anim_take_view_keys[], anim_opponent_layer_keys[],
    anim_target_list_keys[], anim_timeline_keys[], anim_turn_keys[], anim_tween_lanes_keys[],
    anim_tween_list_keys[], anim_volume_pane_keys[], anim_workspace_keys[];
