#include "ui/library/anim-library-rename.h"

#include "model/anim-commands.h"
#include "ui/widgets/anim-keys.h"
#include "ui/widgets/anim-style.h"

#define TEXT_INSET 5
#define ROW_MARGIN 6

struct _AnimLibraryRename
{
  AnimPanel parent_instance;

  AnimLibraryList *rows;
  GtkListView *list;
  GtkEditable *entry;
  AnimItem *item; /* the one that is being renamed, or NULL */
};

G_DEFINE_FINAL_TYPE (AnimLibraryRename, anim_library_rename, ANIM_TYPE_PANEL)

static GtkWidget *
find_row (AnimLibraryRename *self)
{
  return self->item ? anim_library_row_find (self->list, anim_item_get_record (self->item)->id)
                    : NULL;
}

static gboolean
place (AnimLibraryRename *self, GtkWidget *child, GdkRectangle *area, GtkWidget *overlay)
{
  GtkWidget *row = find_row (self);
  graphene_rect_t name = GRAPHENE_RECT_INIT (ROW_MARGIN + TEXT_INSET, -1000, 0, 0);
  int least_width;

  if (row != NULL && gtk_widget_get_mapped (row) &&
      !gtk_widget_compute_bounds (anim_library_row_get_title (ANIM_LIBRARY_ROW (row)), overlay,
                                  &name))
    return FALSE;

  gtk_widget_measure (child, GTK_ORIENTATION_HORIZONTAL, -1, &least_width, NULL, NULL, NULL);
  gtk_widget_measure (child, GTK_ORIENTATION_VERTICAL, -1, &area->height, NULL, NULL, NULL);
  area->x = (int) name.origin.x - TEXT_INSET;
  area->y = (int) (name.origin.y + (name.size.height - area->height) / 2);
  area->width = MAX (gtk_widget_get_width (overlay) - ROW_MARGIN - area->x, least_width);
  return TRUE;
}

void
anim_library_rename_start (AnimLibraryRename *self)
{
  AnimSession *session = anim_panel_get_session (self);

  g_clear_object (&self->item);
  g_object_get (session, "selected-item", &self->item, NULL);
  gtk_editable_set_text (self->entry,
                         anim_record_get_short_name (anim_item_get_record (self->item),
                                                     anim_session_get_snapshot (session)));
  gtk_widget_set_visible (GTK_WIDGET (self), TRUE);
  gtk_widget_queue_allocate (gtk_widget_get_parent (GTK_WIDGET (self)));
  gtk_widget_grab_focus (GTK_WIDGET (self->entry));
  gtk_editable_select_region (self->entry, 0, -1);
}

/* Returns whether the entry and the record now agree. */
static gboolean
commit (AnimLibraryRename *self)
{
  AnimSession *session = anim_panel_get_session (self);
  g_autofree char *name = g_strdup (gtk_editable_get_text (self->entry));
  g_autoptr (GError) error = NULL;

  if (self->item != NULL && anim_item_is_live (self->item) &&
      !anim_commands_rename (session, anim_item_get_record (self->item)->id, name, &error))
    anim_session_tell (session, error->message, NULL, NULL);
  return error == NULL;
}

/* The keyboard goes back to the row. */
static void
stop (AnimLibraryRename *self)
{
  GtkWidget *row = find_row (self);

  g_clear_object (&self->item);
  if (row == NULL || !gtk_widget_grab_focus (gtk_widget_get_parent (row)))
    gtk_widget_activate_action (GTK_WIDGET (self), "win.leave-field", NULL);
  gtk_widget_set_visible (GTK_WIDGET (self), FALSE);
}

static void
go_on (AnimLibraryRename *self, const AnimKeyPress *press)
{
  guint position;
  AnimId next;

  if (self->item == NULL)
    return;

  /* A search may lose the row with its old name, so the next is found first. */
  position = anim_library_list_find (self->rows, anim_item_get_record (self->item)->id);
  next = position == G_MAXUINT
             ? 0
             : anim_library_list_get_id (self->rows, position + (press->shift ? -1 : 1));
  if (!commit (self))
    gtk_widget_add_css_class (GTK_WIDGET (self->entry), "error");
  else if (next == 0)
    stop (self);
  else
    {
      anim_session_select (anim_panel_get_session (self), next);
      anim_library_rename_start (self);
    }
}

static void
text_changed (AnimLibraryRename *self)
{
  gtk_widget_remove_css_class (GTK_WIDGET (self->entry), "error");
}

static gboolean
hide_unless_used (AnimLibraryRename *self)
{
  gtk_widget_set_visible (GTK_WIDGET (self), self->item != NULL);
  return G_SOURCE_REMOVE;
}

/* A widget can't be hidden while the focus is leaving it. */
static void
focus_left (AnimLibraryRename *self)
{
  g_autoptr (GSource) idle = g_idle_source_new ();

  if (gtk_widget_get_mapped (GTK_WIDGET (self)))
    commit (self);
  if (!anim_keys_stay_in (self->entry))
    g_clear_object (&self->item);
  g_source_set_closure (idle,
                        g_cclosure_new_object (G_CALLBACK (hide_unless_used), G_OBJECT (self)));
  g_source_attach (idle, NULL);
}

const AnimShortcut anim_library_rename_keys[] = {
  { "Escape", .run = G_CALLBACK (stop) },
  { .group = N_ ("Library") },
  { "Return Tab", N_ ("While Renaming, Go to the Next Row"), G_CALLBACK (go_on) },
  { "<Shift>Tab", N_ ("Go to the Row Before"), G_CALLBACK (go_on) },
  { 0 },
};

AnimLibraryRename *
anim_library_rename_new (AnimSession *session,
                         AnimLibraryList *rows,
                         GtkListView *list,
                         GtkOverlay *overlay)
{
  AnimLibraryRename *self =
      g_object_new (ANIM_TYPE_LIBRARY_RENAME, "session", session, "visible", FALSE, NULL);
  GtkEventController *focus = gtk_event_controller_focus_new ();

  self->rows = rows;
  self->list = list;
  anim_panel_connect (self, overlay, "get-child-position", G_CALLBACK (place));
  anim_panel_connect (self, self->entry, "changed", G_CALLBACK (text_changed));
  anim_panel_connect (self, focus, "leave", G_CALLBACK (focus_left));
  gtk_widget_add_controller (GTK_WIDGET (self->entry), focus);
  g_signal_connect_object (gtk_scrollable_get_vadjustment (GTK_SCROLLABLE (list)), "value-changed",
                           G_CALLBACK (gtk_widget_queue_allocate), overlay, G_CONNECT_SWAPPED);
  gtk_overlay_add_overlay (overlay, GTK_WIDGET (self));
  return self;
}

static void
anim_library_rename_finalize (GObject *object)
{
  g_clear_object (&ANIM_LIBRARY_RENAME (object)->item);

  G_OBJECT_CLASS (anim_library_rename_parent_class)->finalize (object);
}

static void
anim_library_rename_class_init (AnimLibraryRenameClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = anim_library_rename_finalize;
}

static void
anim_library_rename_init (AnimLibraryRename *self)
{
  self->entry = g_object_new (GTK_TYPE_ENTRY, "width-chars", 4, NULL);
  gtk_widget_add_css_class (GTK_WIDGET (self->entry), "rename");
  anim_style_name_quietly (self->entry, _ ("New Name"));
  gtk_event_controller_set_propagation_phase (
      anim_keys_add (self->entry, anim_library_rename_keys, self, NULL), GTK_PHASE_CAPTURE);
  adw_bin_set_child (ADW_BIN (self), GTK_WIDGET (self->entry));
}
