#include "ui/dialogs/anim-shortcuts.h"

#include <string.h>

const AnimShortcut *const anim_key_tables[] = {
  anim_pane_keys,
  anim_canvas_zoom_keys,
  anim_canvas_pan_keys,
  anim_application_keys,
  anim_workspace_keys,
  anim_help_keys,
  anim_play_keys,
  anim_cel_strip_keys,
  anim_edit_keys,
  anim_context_menu_keys,
  anim_sheet_canvas_keys,
  anim_sheet_view_keys,
  anim_export_dialog_keys,
  anim_target_list_keys,
  anim_mark_tool_keys,
  anim_marks_layer_keys,
  anim_timeline_keys,
  anim_mark_keys,
  anim_mark_lanes_keys,
  anim_event_lane_keys,
  anim_cancel_lanes_keys,
  anim_flow_keys,
  anim_tween_lanes_keys,
  anim_tween_list_keys,
  anim_path_layer_keys,
  anim_easing_plot_keys,
  anim_orbit_view_keys,
  anim_volume_pane_keys,
  anim_slice_view_keys,
  anim_inspector_name_keys,
  anim_library_keys,
  anim_event_name_keys,
  anim_mark_entry_keys,
  anim_mark_list_keys,
  anim_record_picker_list_keys,
  anim_record_picker_keys,
  anim_library_rename_keys,
  anim_turn_keys,
  anim_compass_keys,
  anim_opponent_layer_keys,
  anim_stage_keys,
  anim_take_view_keys,
  anim_effect_layer_keys,
  NULL,
};

static const struct
{
  const char *title;
  const char *groups[2];
} pages[] = {
  { N_ ("General"), { "Files", "Window" } },
  { N_ ("Playing and Viewing"), { "Playing", "Viewing" } },
  { N_ ("Editing"), { "Editing", "Cels" } },
  { N_ ("Library"), { "Library" } },
  { N_ ("Play Mode and Buildings"), { "Play Mode", "Buildings" } },
  { N_ ("Sheet and Export"), { "Sheet", "Export Dialog" } },
  { N_ ("Boxes and Events"), { "Boxes and Points", "Timeline" } },
  { N_ ("Control"), { "Cancel Windows", "Flow" } },
  { N_ ("Tweens and Volumes"), { "Tweens", "Volumes" } },
};

/* Before GTK 4.14, these widgets take children only in the way that GtkBuilder gives them. */
static void
add_child (gpointer parent, gpointer child)
{
  GTK_BUILDABLE_GET_IFACE (parent)->add_child (parent, NULL, child, NULL);
}

/* Three or more digits in a row are shown as a range. */
static GtkWidget *
new_line (const AnimShortcut *key)
{
  g_autoptr (GRegex) digits = g_regex_new ("^(\\S*)(\\d)(?: \\1\\d)+ \\1(\\d)$", 0, 0, NULL);
  g_autoptr (GString) keys = g_string_new (NULL);
  g_autofree char *shown = NULL;

  for (const AnimShortcut *row = key; row == key || (row->keys != NULL && row->title == NULL);
       row++)
    if (row->keys[0] != '|')
      g_string_append_printf (keys, " %.*s", (int) strcspn (row->keys, "|"), row->keys);

  shown = g_regex_replace (digits, keys->str + 1, -1, 0, "\\1\\2...\\3", 0, NULL);
  return g_object_new (GTK_TYPE_SHORTCUTS_SHORTCUT, "title", _ (key->title), "accelerator", shown,
                       NULL);
}

static GtkWidget *
new_group (const char *title)
{
  GtkWidget *group = g_object_new (GTK_TYPE_SHORTCUTS_GROUP, "title", _ (title), NULL);

  for (const AnimShortcut *const *table = anim_key_tables; *table != NULL; table++)
    {
      gboolean inside = FALSE;

      for (const AnimShortcut *key = *table; anim_shortcut_is_row (key); key++)
        if (key->group != NULL)
          inside = g_str_equal (key->group, title);
        else if (inside && key->title != NULL)
          add_child (group, new_line (key));
    }
  return group;
}

GtkWindow *
anim_shortcuts_window_new (void)
{
  GtkWindow *window = g_object_new (GTK_TYPE_SHORTCUTS_WINDOW, "modal", TRUE, "title",
                                    _ ("Keyboard Shortcuts"), NULL);

  for (gsize i = 0; i < G_N_ELEMENTS (pages); i++)
    {
      GtkWidget *page = g_object_new (GTK_TYPE_SHORTCUTS_SECTION, "section-name", pages[i].title,
                                      "title", _ (pages[i].title), "max-height", 10, NULL);

      for (gsize j = 0; j < G_N_ELEMENTS (pages[i].groups) && pages[i].groups[j] != NULL; j++)
        add_child (page, new_group (pages[i].groups[j]));
      add_child (window, page);
    }
  return window;
}
