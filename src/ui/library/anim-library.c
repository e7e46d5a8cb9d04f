#include "ui/library/anim-library.h"

#include "ui/library/anim-library-row.h"
#include "ui/library/anim-selection-model.h"
#include "ui/widgets/anim-keys.h"

struct _AnimLibrary
{
  AnimPanel parent_instance;

  GtkFilterListModel *filtered; /* which the list holds */

  GtkEditable *search;
  GtkWidget *no_results, *filter_bar;
  GtkCheckButton *show_all, *with_art;
  GtkPopover *context_menu;
  int frames_to_scroll;
  char *query; /* in folded case */
  GtkListView *list;
};

G_DEFINE_FINAL_TYPE (AnimLibrary, anim_library, ANIM_TYPE_PANEL)

static guint
find_position (AnimLibrary *self, AnimId id)
{
  GListModel *model = G_LIST_MODEL (self->filtered);

  if (gtk_filter_list_model_get_filter (self->filtered) == NULL)
    return anim_project_find_position (anim_session_get_project (anim_panel_get_session (self)),
                                       id);

  for (guint i = 0; i < g_list_model_get_n_items (model); i++)
    {
      g_autoptr (AnimItem) item = g_list_model_get_item (model, i);

      if (anim_item_get_record (item)->id == id)
        return i;
    }
  return GTK_INVALID_LIST_POSITION;
}

/* A new row has no place to scroll to until the list has been laid out, which takes a frame. */
static gboolean
scroll_to_selected (GtkWidget *widget, GdkFrameClock *clock, gpointer data)
{
  AnimLibrary *self = ANIM_LIBRARY (widget);
  const AnimRecord *record = anim_session_get_selected (anim_panel_get_session (self), NULL);
  guint position;

  if (--self->frames_to_scroll > 0)
    return G_SOURCE_CONTINUE;

  position = find_position (self, record != NULL ? record->id : 0);
  if (position != GTK_INVALID_LIST_POSITION && gtk_widget_get_height (GTK_WIDGET (self->list)) > 0)
    gtk_widget_activate_action (GTK_WIDGET (self->list), "list.scroll-to-item", "u", position);
  return G_SOURCE_REMOVE;
}

static void
show_selected (AnimLibrary *self)
{
  if (self->frames_to_scroll == 0)
    gtk_widget_add_tick_callback (GTK_WIDGET (self), scroll_to_selected, NULL, NULL);
  self->frames_to_scroll = 2;
}

static gboolean
contains (const char *text, const char *folded_query)
{
  g_autofree char *folded = *folded_query != '\0' ? g_utf8_casefold (text, -1) : NULL;

  return folded == NULL || strstr (folded, folded_query) != NULL;
}

/* An animation whose rules name its image is found by that name too. */
static gboolean
is_listed (AnimLibrary *self, const AnimSnapshot *snapshot, const AnimRecord *record)
{
  const AnimAnimation *animation = (gconstpointer) record;
  AnimListing listing = anim_snapshot_get_listing (snapshot, record->id);

  if (listing.image == NULL)
    return contains (record->name, self->query);

  if ((listing.unlisted && !gtk_check_button_get_active (self->show_all)) ||
      (animation->sprite.id == 0 && gtk_check_button_get_active (self->with_art)))
    return FALSE;
  return contains (record->name, self->query) || contains (listing.image, self->query);
}

static gboolean
item_is_listed (gpointer item, gpointer self)
{
  return anim_item_is_live (item) &&
         is_listed (self, anim_session_get_snapshot (anim_panel_get_session (self)),
                    anim_item_get_record (item));
}

static void
show_no_results (AnimLibrary *self)
{
  gtk_widget_set_visible (self->no_results,
                          gtk_filter_list_model_get_filter (self->filtered) != NULL &&
                              g_list_model_get_n_items (G_LIST_MODEL (self->filtered)) == 0);
}

static void
filter (AnimLibrary *self)
{
  gboolean finds_art = anim_session_get_rules (anim_panel_get_session (self))->finds_art;
  g_autoptr (GtkFilter) wanted = NULL;

  g_free (self->query);
  self->query = g_utf8_casefold (gtk_editable_get_text (self->search), -1);

  /* With no filter, the list never has to make an object for each of many thousand records. */
  if (finds_art || *self->query != '\0')
    wanted = GTK_FILTER (gtk_custom_filter_new (item_is_listed, self, NULL));
  gtk_filter_list_model_set_filter (self->filtered, wanted);

  gtk_widget_set_visible (self->filter_bar, finds_art);
  show_no_results (self);
  show_selected (self);
}

/* The filter sees records that come and go by itself, but not an edit that makes one match. */
static void
project_changed (AnimLibrary *self, const AnimSnapshot *before)
{
  const AnimSnapshot *after = anim_session_get_snapshot (anim_panel_get_session (self));
  gboolean differs = anim_snapshot_get_rules (before) != anim_snapshot_get_rules (after);

  if (anim_snapshot_shares_ids (before, after))
    for (AnimChange change = { 0 }; anim_snapshot_next_change (before, after, &change);)
      differs |= change.before != NULL && change.after != NULL &&
                 is_listed (self, before, change.before) != is_listed (self, after, change.after);
  if (differs)
    filter (self);
}

static void
search_activated (AnimLibrary *self)
{
  filter (self);
  gtk_selection_model_select_item (gtk_list_view_get_model (self->list), 0, TRUE);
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

static void
row_right_clicked (GtkListItem *item, int n_press, double x, double y, GtkEventController *gesture)
{
  AnimLibrary *self = ANIM_LIBRARY (
      gtk_widget_get_ancestor (gtk_event_controller_get_widget (gesture), ANIM_TYPE_LIBRARY));

  gtk_selection_model_select_item (gtk_list_view_get_model (self->list),
                                   gtk_list_item_get_position (item), TRUE);
  gtk_widget_translate_coordinates (gtk_event_controller_get_widget (gesture), GTK_WIDGET (self), x,
                                    y, &x, &y);
  gtk_popover_set_pointing_to (self->context_menu, &(GdkRectangle){ (int) x, (int) y, 1, 1 });
  gtk_popover_popup (self->context_menu);
}

static void
setup_row (AnimLibrary *self, GtkListItem *item)
{
  GtkWidget *row =
      g_object_new (ANIM_TYPE_LIBRARY_ROW, "session", anim_panel_get_session (self), NULL);
  GtkGesture *click = g_object_new (GTK_TYPE_GESTURE_CLICK, "button", GDK_BUTTON_SECONDARY, NULL);

  g_signal_connect_object (click, "pressed", G_CALLBACK (row_right_clicked), item,
                           G_CONNECT_SWAPPED);
  gtk_widget_add_controller (row, GTK_EVENT_CONTROLLER (click));
  anim_library_row_follow (ANIM_LIBRARY_ROW (row), item);
  gtk_list_item_set_child (item, row);
}

/* The keys that play and step do so here too, though the list would take them. */
const AnimShortcut anim_library_keys[] = {
  { "Delete", .action = "win.delete" },
  { "<Control>d", .action = "win.duplicate" },
  { .include = anim_play_keys },
  { 0 },
};

static void
anim_library_setup (AnimPanel *panel, AnimSession *session)
{
  AnimLibrary *self = ANIM_LIBRARY (panel);
  AnimProject *project = anim_session_get_project (session);
  g_autoptr (GtkListItemFactory) factory = gtk_signal_list_item_factory_new ();
  g_autoptr (GtkFilterListModel) filtered =
      gtk_filter_list_model_new (G_LIST_MODEL (g_object_ref (project)), NULL);
  g_autoptr (GtkSelectionModel) selection =
      anim_selection_model_new (session, G_LIST_MODEL (filtered));

  self->filtered = filtered;
  anim_panel_connect (self, factory, "setup", G_CALLBACK (setup_row));
  anim_panel_connect (self, filtered, "items-changed", G_CALLBACK (show_no_results));
  anim_panel_connect (self, project, "changed", G_CALLBACK (project_changed));
  anim_panel_connect (self, session, "notify::selected-item", G_CALLBACK (show_selected));
  g_object_set (self->list, "factory", factory, "model", selection, NULL);
  filter (self);
}

static void
anim_library_finalize (GObject *object)
{
  g_free (ANIM_LIBRARY (object)->query);

  G_OBJECT_CLASS (anim_library_parent_class)->finalize (object);
}

static void
anim_library_class_init (AnimLibraryClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = anim_library_finalize;
  ANIM_PANEL_CLASS (klass)->setup = anim_library_setup;

  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/com/example/AnimEditor/library/anim-library.ui");
  gtk_widget_class_bind_template_child (widget_class, AnimLibrary, search);
  gtk_widget_class_bind_template_child (widget_class, AnimLibrary, no_results);
  gtk_widget_class_bind_template_child (widget_class, AnimLibrary, context_menu);
  gtk_widget_class_bind_template_child (widget_class, AnimLibrary, list);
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
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_event_controller_set_propagation_phase (
      anim_keys_add (self->list, anim_library_keys, self, NULL), GTK_PHASE_CAPTURE);
}
