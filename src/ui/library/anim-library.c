#include "ui/library/anim-library.h"

#include "ui/library/anim-library-drag.h"
#include "ui/library/anim-library-rename.h"
#include "ui/library/anim-selection-model.h"
#include "ui/widgets/anim-context-menu.h"
#include "ui/widgets/anim-keys.h"
#include "document/anim-outline.h"

struct _AnimLibrary
{
  AnimPanel parent_instance;

  AnimLibraryList *rows; /* which the list holds */
  AnimLibraryRename *rename;
  int frames_to_scroll;
  double kept_scroll;   /* to go back to, since the list scrolls along with a moved row; or -1 */
  gboolean shows_match; /* the best match of a search is to be in view, and not the selection */
  gboolean takes_focus; /* the selected row is to have the keyboard, once it is there */

  GtkEditable *search;
  GtkWidget *no_results, *filter_bar;
  GtkCheckButton *show_all, *with_art;
  GtkOverlay *overlay;
  GtkListView *list;
};

G_DEFINE_FINAL_TYPE (AnimLibrary, anim_library, ANIM_TYPE_PANEL)

static AnimId
get_selected_id (AnimLibrary *self)
{
  const AnimRecord *record = anim_session_get_selected (anim_panel_get_session (self), NULL);

  return record != NULL ? record->id : 0;
}

static gboolean
list_has_focus (AnimLibrary *self)
{
  return (gtk_widget_get_state_flags (GTK_WIDGET (self->list)) & GTK_STATE_FLAG_FOCUS_WITHIN) != 0;
}

static void
focus_selected (AnimLibrary *self)
{
  GtkWidget *row = anim_library_row_find (self->list, get_selected_id (self));

  if (row != NULL)
    gtk_widget_grab_focus (gtk_widget_get_parent (row));
}

/* A new row has no place to scroll to until the list has been laid out, which takes a frame. */
static gboolean
scroll_to_selected (GtkWidget *widget, GdkFrameClock *clock, gpointer data)
{
  AnimLibrary *self = ANIM_LIBRARY (widget);
  guint position;

  if (--self->frames_to_scroll > 0)
    return G_SOURCE_CONTINUE;

  if (self->kept_scroll >= 0)
    gtk_adjustment_set_value (gtk_scrollable_get_vadjustment (GTK_SCROLLABLE (self->list)),
                              self->kept_scroll);
  self->kept_scroll = -1;
  position = self->shows_match ? anim_library_list_find_match (self->rows)
                               : anim_library_list_find (self->rows, get_selected_id (self));
  if (position != GTK_INVALID_LIST_POSITION && gtk_widget_get_height (GTK_WIDGET (self->list)) > 0)
    gtk_widget_activate_action (GTK_WIDGET (self->list), "list.scroll-to-item", "u", position);
  if (self->takes_focus && list_has_focus (self))
    focus_selected (self);
  self->takes_focus = FALSE;
  return G_SOURCE_REMOVE;
}

static void
show_selected (AnimLibrary *self)
{
  if (self->frames_to_scroll == 0)
    gtk_widget_add_tick_callback (GTK_WIDGET (self), scroll_to_selected, NULL, NULL);
  self->frames_to_scroll = 2;
  self->shows_match = FALSE;
}

static void
rows_changed (AnimLibrary *self)
{
  gtk_widget_set_visible (self->no_results,
                          anim_library_list_is_filtered (self->rows) &&
                              g_list_model_get_n_items (G_LIST_MODEL (self->rows)) == 0);
}

/* After an edit the row that had the keyboard may be gone, or far from the selection. */
static void
outline_changed (AnimLibrary *self)
{
  if (self->kept_scroll < 0)
    self->kept_scroll =
        gtk_adjustment_get_value (gtk_scrollable_get_vadjustment (GTK_SCROLLABLE (self->list)));
  self->takes_focus = list_has_focus (self);
  if (self->takes_focus)
    focus_selected (self);
  show_selected (self);
}

static void
filter (AnimLibrary *self)
{
  anim_library_list_filter (self->rows, gtk_editable_get_text (self->search),
                            gtk_check_button_get_active (self->show_all),
                            gtk_check_button_get_active (self->with_art));
  rows_changed (self);
  show_selected (self);
  self->shows_match = *gtk_editable_get_text (self->search) != '\0';
  if (self->shows_match)
    self->kept_scroll = 0;
}

static void
anim_library_update (AnimPanel *panel, AnimSession *session)
{
  gtk_widget_set_visible (ANIM_LIBRARY (panel)->filter_bar,
                          anim_session_get_rules (session)->finds_art);
}

static void
search_activated (AnimLibrary *self)
{
  gtk_selection_model_select_item (gtk_list_view_get_model (self->list),
                                   anim_library_list_find_match (self->rows), TRUE);
  gtk_widget_activate_action (GTK_WIDGET (self), "win.leave-field", NULL);
}

static void
search_stopped (AnimLibrary *self)
{
  gtk_editable_set_text (self->search, "");
  gtk_widget_activate_action (GTK_WIDGET (self), "win.leave-field", NULL);
}

void
anim_library_search (AnimLibrary *self)
{
  gtk_widget_set_visible (GTK_WIDGET (self), TRUE);
  gtk_widget_grab_focus (GTK_WIDGET (self->search));
}

gboolean
anim_library_rename (AnimLibrary *self)
{
  if (!(gtk_widget_get_state_flags (GTK_WIDGET (self)) & GTK_STATE_FLAG_FOCUS_WITHIN) ||
      anim_library_list_find (self->rows, get_selected_id (self)) == G_MAXUINT)
    return FALSE;

  show_selected (self);
  anim_library_rename_start (self->rename);
  return TRUE;
}

static const char *
choose_menu (gpointer owner, gboolean by_pointer, graphene_point_t *place)
{
  AnimLibrary *self = owner;
  GtkWidget *list = GTK_WIDGET (self->list);
  GtkWidget *row = by_pointer ? gtk_widget_pick (list, place->x, place->y, GTK_PICK_DEFAULT)
                              : anim_library_row_find (self->list, get_selected_id (self));

  while (row != NULL && gtk_widget_get_parent (row) != list)
    row = gtk_widget_get_parent (row);
  if (row == NULL || !ANIM_IS_LIBRARY_ROW (gtk_widget_get_first_child (row)))
    return "paste";

  gtk_widget_grab_focus (row);
  anim_library_row_include (ANIM_LIBRARY_ROW (gtk_widget_get_first_child (row)));
  if (!by_pointer)
    anim_context_menu_place_under (row, list, place);
  return "record";
}

static void
setup_row (AnimLibrary *self, GtkListItem *item)
{
  GtkWidget *row = anim_library_row_new (anim_panel_get_session (self), self->rows, item);

  anim_library_drag_attach (ANIM_LIBRARY_ROW (row));
  gtk_list_item_set_child (item, row);
}

static void
row_activated (AnimLibrary *self, guint position)
{
  AnimId id = anim_library_list_get_id (self->rows, position);

  anim_library_list_fold (self->rows, id, !anim_library_list_is_folded (self->rows, id));
}

/* From a member, folding goes to what it is listed under. */
static void
fold (AnimLibrary *self, const AnimKeyPress *press)
{
  AnimSession *session = anim_panel_get_session (self);
  const AnimRecord *record = anim_session_get_selected (session, NULL);
  AnimId parent =
      record ? anim_outline_get_parent (anim_session_get_snapshot (session), record) : 0;

  if (parent != 0 && press->x < 0)
    anim_session_select (session, parent);
  focus_selected (self);
  anim_library_list_fold (self->rows, get_selected_id (self), press->x < 0);
}

static void
fold_all (AnimLibrary *self, const AnimKeyPress *press)
{
  fold (self, press);
  anim_library_list_fold_all (self->rows, press->x < 0);
  outline_changed (self);
}

/* The keys that play and step do so here too, though the list would take them. */
const AnimShortcut anim_library_keys[] = {
  { "Delete", .action = "win.delete" },
  { "<Control>d", .action = "win.duplicate" },
  { "<Control>x", .action = "win.cut::records" },
  { "<Control>c", .action = "win.copy::records" },
  { "<Control>v", .action = "win.paste" },
  { .include = anim_play_keys },
  { .group = N_ ("Library") },
  { "<Shift>Left <Shift>Right", N_ ("Fold or Unfold"), G_CALLBACK (fold) },
  { "<Control><Shift>Left <Control><Shift>Right", N_ ("Fold or Unfold All"),
    G_CALLBACK (fold_all) },
  { "<Alt>Up", N_ ("Move Up or Down"), .action = "win.move-up" },
  { "<Alt>Down", .action = "win.move-down" },
  { 0 },
};

/* A list that shrinks scrolls along with its selected row, even while that would stay in view. */
static void
resized (AnimLibrary *self)
{
  GtkAdjustment *range = gtk_scrollable_get_vadjustment (GTK_SCROLLABLE (self->list));
  double scroll = gtk_adjustment_get_value (range);

  if (scroll <= 0 || scroll > gtk_adjustment_get_page_size (range) / 2)
    return;

  self->kept_scroll = 0;
  show_selected (self);
}

static void
anim_library_setup (AnimPanel *panel, AnimSession *session)
{
  AnimLibrary *self = ANIM_LIBRARY (panel);
  g_autoptr (GtkListItemFactory) factory = gtk_signal_list_item_factory_new ();
  g_autoptr (AnimLibraryList) rows = anim_library_list_new (session);
  g_autoptr (GtkSelectionModel) selection = anim_selection_model_new (session, rows);

  self->rows = rows;
  anim_panel_connect (self, factory, "setup", G_CALLBACK (setup_row));
  anim_panel_connect (self, rows, "items-changed", G_CALLBACK (rows_changed));
  anim_panel_connect (self, rows, "rearranged", G_CALLBACK (outline_changed));
  anim_panel_connect (self, self->list, "activate", G_CALLBACK (row_activated));
  anim_panel_connect (self, session, "notify::selected-item", G_CALLBACK (show_selected));
  g_object_set (self->list, "factory", factory, "model", selection, NULL);
  self->rename = anim_library_rename_new (session, rows, self->list, self->overlay);
  anim_library_drag_scroll (self->list);
  anim_panel_connect (self, gtk_scrollable_get_vadjustment (GTK_SCROLLABLE (self->list)),
                      "notify::page-size", G_CALLBACK (resized));
  show_selected (self);
}

static void
anim_library_class_init (AnimLibraryClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  ANIM_PANEL_CLASS (klass)->setup = anim_library_setup;
  ANIM_PANEL_CLASS (klass)->update = anim_library_update;

  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/com/example/AnimEditor/library/anim-library.ui");
  gtk_widget_class_bind_template_child (widget_class, AnimLibrary, search);
  gtk_widget_class_bind_template_child (widget_class, AnimLibrary, no_results);
  gtk_widget_class_bind_template_child (widget_class, AnimLibrary, list);
  gtk_widget_class_bind_template_child (widget_class, AnimLibrary, overlay);
  gtk_widget_class_bind_template_child (widget_class, AnimLibrary, filter_bar);
  gtk_widget_class_bind_template_child (widget_class, AnimLibrary, show_all);
  gtk_widget_class_bind_template_child (widget_class, AnimLibrary, with_art);
  gtk_widget_class_bind_template_callback (widget_class, filter);
  gtk_widget_class_bind_template_callback (widget_class, search_activated);
  gtk_widget_class_bind_template_callback (widget_class, search_stopped);
}

static void
anim_library_init (AnimLibrary *self)
{
  self->kept_scroll = -1;
  gtk_widget_init_template (GTK_WIDGET (self));
  anim_context_menu_attach (self->list, choose_menu, self);
  gtk_event_controller_set_propagation_phase (
      anim_keys_add (self->list, anim_library_keys, self, NULL), GTK_PHASE_CAPTURE);
}
