#include "ui/widgets/anim-list-row.h"

#include "ui/widgets/anim-keys.h"

struct _AnimListRow
{
  GtkBox parent_instance;

  GObject *item;
  GBindingGroup *bindings;
  GSignalGroup *signals;
  GtkListItem *list_item; /* weak; NULL outside a list view */
  GtkWidget *labels[2];
};

G_DEFINE_FINAL_TYPE (AnimListRow, anim_list_row, GTK_TYPE_BOX)

static guint changed_signal;

static void
item_changed (AnimListRow *self)
{
  g_signal_emit (self, changed_signal, 0, self->item);
}

static void
set_item (AnimListRow *self, gpointer item)
{
  g_autoptr (GObject) before = self->item;

  self->item = item != NULL ? g_object_ref (item) : NULL;
  g_binding_group_set_source (self->bindings, item);
  g_signal_group_set_target (self->signals, item);
}

AnimListRow *
anim_list_row_new (gpointer item, int spacing)
{
  AnimListRow *self = g_object_new (ANIM_TYPE_LIST_ROW, "spacing", spacing, NULL);

  set_item (self, item);
  return self;
}

gpointer
anim_list_row_add (AnimListRow *self, GType type, const char *first_property, ...)
{
  va_list arguments;
  gpointer widget;

  va_start (arguments, first_property);
  widget = g_object_new_valist (type, first_property, arguments);
  va_end (arguments);
  gtk_box_append (GTK_BOX (self), widget);
  return widget;
}

void
anim_list_row_bind (AnimListRow *self,
                    const char *property,
                    gpointer widget,
                    const char *target_property)
{
  g_binding_group_bind (self->bindings, property, widget, target_property, G_BINDING_DEFAULT);
}

void
anim_list_row_watch (AnimListRow *self, GCallback func, gpointer data)
{
  g_signal_connect_swapped (self, "changed", func, data);
  if (self->item != NULL)
    item_changed (self);
}

static void
name_parent (AnimListRow *self)
{
  GtkAccessible *parent = GTK_ACCESSIBLE (gtk_widget_get_parent (GTK_WIDGET (self)));

  if (parent != NULL && self->labels[1] != NULL)
    gtk_accessible_update_relation (parent, GTK_ACCESSIBLE_RELATION_LABELLED_BY, self->labels[0],
                                    self->labels[1], NULL, -1);
  else if (parent != NULL)
    gtk_accessible_update_relation (parent, GTK_ACCESSIBLE_RELATION_LABELLED_BY, self->labels[0],
                                    NULL, -1);
}

void
anim_list_row_name_after (AnimListRow *self, gpointer label, gpointer more)
{
  self->labels[0] = label;
  self->labels[1] = more;
  g_signal_connect (self, "notify::parent", G_CALLBACK (name_parent), NULL);
}

gpointer
anim_list_row_get_item (gpointer widget)
{
  GtkWidget *row = gtk_widget_get_ancestor (widget, ANIM_TYPE_LIST_ROW);

  return row != NULL ? ANIM_LIST_ROW (row)->item : NULL;
}

int
anim_list_row_get_position (gpointer widget)
{
  return anim_list_item_get_position (anim_list_row_get_item (widget));
}

typedef struct
{
  GtkListBoxCreateWidgetFunc create;
  gpointer data;
  gboolean passive;
} Factory;

static void
list_item_changed (AnimListRow *self, GParamSpec *pspec, GtkListItem *list_item)
{
  set_item (self, gtk_list_item_get_item (list_item));
  if (gtk_widget_get_parent (GTK_WIDGET (self)) != NULL)
    gtk_widget_set_focusable (gtk_widget_get_parent (GTK_WIDGET (self)),
                              gtk_list_item_get_selectable (list_item));
}

static void
set_up_row (GtkListItemFactory *signals, GtkListItem *list_item, const Factory *factory)
{
  GtkWidget *row = factory->create (NULL, factory->data);

  g_set_weak_pointer (&ANIM_LIST_ROW (row)->list_item, list_item);
  g_object_set (list_item, "child", row, "selectable", !factory->passive, "activatable",
                !factory->passive, NULL);
  g_signal_connect_object (list_item, "notify::item", G_CALLBACK (list_item_changed), row,
                           G_CONNECT_SWAPPED);
}

static void
free_factory (gpointer factory, GClosure *closure)
{
  g_free (factory);
}

void
anim_list_view_bind (GtkListView *view,
                     gpointer model,
                     GtkListBoxCreateWidgetFunc create,
                     gpointer data)
{
  g_autoptr (GtkListItemFactory) signals = gtk_signal_list_item_factory_new ();
  g_autoptr (GtkSelectionModel) selection =
      GTK_IS_SELECTION_MODEL (model) ? model : GTK_SELECTION_MODEL (gtk_no_selection_new (model));
  Factory factory = {
    create, data, GTK_IS_NO_SELECTION (selection) && !gtk_list_view_get_single_click_activate (view)
  };

  g_signal_connect_data (signals, "setup", G_CALLBACK (set_up_row),
                         g_memdup2 (&factory, sizeof factory), free_factory, 0);
  gtk_list_view_set_factory (view, signals);
  gtk_list_view_set_model (view, selection);
}

static GtkWidget *
find_row (GtkListView *view, int position)
{
  for (GtkWidget *child = gtk_widget_get_first_child (GTK_WIDGET (view)); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    {
      GtkWidget *row = gtk_widget_get_first_child (child);

      if (ANIM_IS_LIST_ROW (row) && ANIM_LIST_ROW (row)->item != NULL &&
          (int) gtk_list_item_get_position (ANIM_LIST_ROW (row)->list_item) == position)
        return row;
    }
  return NULL;
}

GtkWidget *
anim_list_view_show_row (GtkListView *view, int position)
{
  GtkWidget *row;

  if (position < 0 ||
      (guint) position >= g_list_model_get_n_items (G_LIST_MODEL (gtk_list_view_get_model (view))))
    return NULL;

  gtk_widget_activate_action (GTK_WIDGET (view), "list.scroll-to-item", "u", position);
  row = find_row (view, position);

  /* A row that was out of view stays unmapped until the next layout, too late for the keyboard. */
  if (row != NULL)
    gtk_widget_set_child_visible (gtk_widget_get_parent (row), TRUE);
  return row;
}

gboolean
anim_list_view_focus_row (GtkListView *view, int position)
{
  GtkWidget *row = anim_list_view_show_row (view, position);

  return row != NULL && gtk_widget_grab_focus (gtk_widget_get_parent (row));
}

/* A row that begins with a field takes the keyboard there. */
static gboolean
anim_list_row_grab_focus (GtkWidget *widget)
{
  return gtk_widget_grab_focus (gtk_widget_get_first_child (widget));
}

static void
anim_list_row_dispose (GObject *object)
{
  AnimListRow *self = ANIM_LIST_ROW (object);

  g_clear_weak_pointer (&self->list_item);
  g_clear_object (&self->bindings);
  g_clear_object (&self->signals);
  g_clear_object (&self->item);

  G_OBJECT_CLASS (anim_list_row_parent_class)->dispose (object);
}

static void
anim_list_row_class_init (AnimListRowClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = anim_list_row_dispose;
  GTK_WIDGET_CLASS (klass)->grab_focus = anim_list_row_grab_focus;
  GTK_WIDGET_CLASS (klass)->focus = anim_keys_focus_children;
  changed_signal = g_signal_new ("changed", ANIM_TYPE_LIST_ROW, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 1, G_TYPE_OBJECT);
}

static void
anim_list_row_init (AnimListRow *self)
{
  self->bindings = g_binding_group_new ();
  self->signals = g_signal_group_new (G_TYPE_OBJECT);
  g_signal_group_connect_swapped (self->signals, "notify", G_CALLBACK (item_changed), self);
  g_signal_connect_swapped (self->signals, "bind", G_CALLBACK (item_changed), self);
}
