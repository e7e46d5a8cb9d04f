#include "ui/marks/anim-mark-actions.h"

#include "ui/widgets/anim-keys.h"
#include "ui/widgets/anim-panel.h"

static GdkClipboard *
get_clipboard (void)
{
  return gdk_display_get_clipboard (gdk_display_get_default ());
}

static void
add_box (GSimpleAction *action, GVariant *name, gpointer editor)
{
  anim_mark_editor_add (editor, ANIM_MARK_BOX, g_variant_get_string (name, NULL), (AnimMark){ 0 });
}

static void
add_point (GSimpleAction *action, GVariant *parameter, gpointer editor)
{
  anim_mark_editor_add (editor, ANIM_MARK_POINT, NULL, (AnimMark){ 0 });
}

static void
delete_track (GSimpleAction *action, GVariant *parameter, gpointer editor)
{
  anim_mark_editor_delete (editor);
}

/* Delete takes a mark off the cels that its key holds over; the track goes with its last mark. */
static void
switch_off (GSimpleAction *action, GVariant *parameter, gpointer editor)
{
  const AnimDefinition *definition = &anim_mark_editor_get_compiled (editor)->info.definition;
  AnimTrackInfo info = { 0 };
  int n_on = 0;

  anim_mark_editor_get_selected (editor, &info);
  for (int i = 0; info.track != NULL && i < info.track->n_keys; i++)
    n_on += info.track->keys[i].mark.on;

  if (!anim_track_has_key (info.track, definition, anim_mark_editor_get_cel (editor)))
    n_on++;
  if (n_on == 1 && anim_mark_editor_get_mark (editor).on)
    anim_mark_editor_delete (editor);
  else
    anim_mark_editor_switch (editor, FALSE, ANIM_CELS_CURRENT);
}

static void
toggle_key (GSimpleAction *action, GVariant *parameter, gpointer editor)
{
  anim_mark_editor_toggle_key (editor);
}

static AnimMarkHolder
read_holder (GSimpleAction *action)
{
  return g_str_has_suffix (g_action_get_name (G_ACTION (action)), "character")
             ? ANIM_HOLDER_CHARACTER
             : ANIM_HOLDER_ANIMATION;
}

static void
share (GSimpleAction *action, GVariant *parameter, gpointer editor)
{
  anim_mark_editor_share (editor, read_holder (action));
}

static void
inherit (GSimpleAction *action, GVariant *parameter, gpointer editor)
{
  anim_mark_editor_inherit (editor, read_holder (action));
}

static void
fit (GSimpleAction *action, GVariant *parameter, gpointer editor)
{
  anim_mark_editor_fit (editor, ANIM_CELS_CURRENT);
}

static void
fit_all (GSimpleAction *action, GVariant *parameter, gpointer editor)
{
  anim_mark_editor_fit (editor, ANIM_CELS_ALL);
}

static void
spread_all (GSimpleAction *action, GVariant *parameter, gpointer editor)
{
  anim_mark_editor_spread (editor, ANIM_CELS_ALL);
}

static void
fit_selected (GSimpleAction *action, GVariant *parameter, gpointer editor)
{
  anim_mark_editor_fit (editor, ANIM_CELS_SELECTED);
}

static void
spread_selected (GSimpleAction *action, GVariant *parameter, gpointer editor)
{
  anim_mark_editor_spread (editor, ANIM_CELS_SELECTED);
}

static void
copy (GSimpleAction *action, GVariant *parameter, gpointer editor)
{
  g_autofree char *line = anim_mark_editor_copy (editor);

  if (line != NULL)
    gdk_clipboard_set_text (get_clipboard (), line);
}

static void
cut (GSimpleAction *action, GVariant *parameter, gpointer editor)
{
  copy (action, parameter, editor);
  switch_off (action, parameter, editor);
}

/* Whether the selected track is a character's box that is the same on every cel. */
static gboolean
is_on_every_cel (AnimMarkEditor *editor)
{
  AnimTrackInfo info;

  return anim_mark_editor_get_selected (editor, &info) >= 0 && info.kind == ANIM_MARK_BOX &&
         !anim_mark_editor_goes_by_cel (editor, info.kind, info.name);
}

static gboolean
has_name (AnimMarkEditor *editor)
{
  AnimTrackInfo info;

  return anim_mark_editor_get_selected (editor, &info) >= 0 && info.kind != ANIM_MARK_PIVOT;
}

const char *
anim_mark_actions_choose_menu (AnimMarkEditor *editor, const char *usual)
{
  if (!has_name (editor))
    return "key mark";
  return is_on_every_cel (editor) ? "name mark" : usual;
}

static void
enable_for_cels (GActionMap *actions, AnimSession *session)
{
  static const char *const names[] = { "fit-all", "spread-all", "fit-selected", "spread-selected" };
  gboolean by_cel = !is_on_every_cel (anim_session_get_mark_editor (session));
  int first, last;

  for (gsize i = 0; i < G_N_ELEMENTS (names); i++)
    g_simple_action_set_enabled (
        G_SIMPLE_ACTION (g_action_map_lookup_action (actions, names[i])),
        by_cel && (i < 2 || anim_session_get_cel_range (session, &first, &last)));
}

static void
enable_for_track (GActionMap *actions, AnimMarkEditor *editor)
{
  static const char *const names[] = { "share-facings", "share-character", "inherit-animation",
                                       "inherit-character" };

  for (gsize i = 0; i < G_N_ELEMENTS (names); i++)
    {
      GSimpleAction *action = G_SIMPLE_ACTION (g_action_map_lookup_action (actions, names[i]));

      g_simple_action_set_enabled (
          action, (i < 2 ? anim_mark_editor_can_share
                         : anim_mark_editor_can_inherit) (editor, read_holder (action)));
    }
  enable_for_cels (actions, anim_mark_editor_get_session (editor));
}

void
anim_mark_actions_attach (GtkWidget *widget, AnimMarkEditor *editor)
{
  static const GActionEntry entries[] = {
    { "add-box", add_box, "s" },
    { "add-point", add_point },
    { "delete", delete_track },
    { "switch-off", switch_off },
    { "toggle-key", toggle_key },
    { "share-facings", share },
    { "share-character", share },
    { "inherit-animation", inherit },
    { "inherit-character", inherit },
    { "fit", fit },
    { "fit-all", fit_all },
    { "fit-selected", fit_selected },
    { "spread-all", spread_all },
    { "spread-selected", spread_selected },
    { "copy", copy },
    { "cut", cut },
  };
  static const char *const properties[] = { "tool", "visible", "show-cells", "half-open",
                                            "show-overlaps" };
  AnimSession *session = anim_mark_editor_get_session (editor);
  g_autoptr (GSimpleActionGroup) group = g_simple_action_group_new ();
  GActionMap *actions = G_ACTION_MAP (group);

  g_action_map_add_action_entries (actions, entries, G_N_ELEMENTS (entries), editor);
  for (gsize i = 0; i < G_N_ELEMENTS (properties); i++)
    {
      g_autoptr (GPropertyAction) action =
          g_property_action_new (properties[i], editor, properties[i]);

      g_action_map_add_action (actions, G_ACTION (action));
    }

  g_signal_connect_object (session, "cels-selected", G_CALLBACK (enable_for_cels), actions,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (editor, "changed", G_CALLBACK (enable_for_track), actions,
                           G_CONNECT_SWAPPED);
  enable_for_cels (actions, session);
  gtk_widget_insert_action_group (widget, "marks", G_ACTION_GROUP (group));
}

static AnimMarkEditor *
find_editor (const AnimKeyPress *press)
{
  gpointer panel = gtk_widget_get_ancestor (press->widget, ANIM_TYPE_PANEL);

  return anim_session_get_mark_editor (anim_panel_get_session (panel));
}

static gboolean
has_mark (gpointer owner, AnimKeyPress *press)
{
  return anim_mark_editor_get_selected (find_editor (press), NULL) >= 0;
}

static gboolean
can_rename (gpointer owner, AnimKeyPress *press)
{
  return has_name (find_editor (press));
}

const AnimShortcut anim_mark_keys[] = {
  { .group = N_ ("Boxes and Points") },
  { "f", N_ ("Fit to the Pixels"), .when = has_mark, .action = "marks.fit" },
  { "F2", N_ ("Rename"), .when = can_rename, .action = "win.rename-mark" },
  { "<Control>c", N_ ("Copy or Cut the Mark"), .when = has_mark, .action = "marks.copy" },
  { "<Control>x", .when = has_mark, .action = "marks.cut" },
  { "<Shift>Delete|<Shift>KP_Delete <Shift>BackSpace", N_ ("Delete the Mark"), .when = has_mark,
    .action = "marks.delete" },
  { .group = N_ ("Timeline") },
  { "k", N_ ("Add or Remove a Key"), .when = has_mark, .action = "marks.toggle-key" },
  { "Delete|KP_Delete BackSpace", N_ ("Switch Off From This Cel"), .when = has_mark,
    .action = "marks.switch-off" },
  { 0 },
};
