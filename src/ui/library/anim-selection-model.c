#include "ui/library/anim-selection-model.h"

struct _AnimSelectionModel
{
  GObject parent_instance;

  AnimSession *session;
  GListModel *items;
};

static GType
get_item_type (GListModel *model)
{
  return ANIM_TYPE_ITEM;
}

static guint
get_n_items (GListModel *model)
{
  return g_list_model_get_n_items (ANIM_SELECTION_MODEL (model)->items);
}

static gpointer
get_item (GListModel *model, guint position)
{
  return g_list_model_get_item (ANIM_SELECTION_MODEL (model)->items, position);
}

static void
list_model_init (GListModelInterface *iface)
{
  iface->get_item_type = get_item_type;
  iface->get_n_items = get_n_items;
  iface->get_item = get_item;
}

static gboolean
is_selected (GtkSelectionModel *model, guint position)
{
  g_autoptr (AnimItem) item = get_item (G_LIST_MODEL (model), position);

  return item != NULL && anim_session_is_selected (ANIM_SELECTION_MODEL (model)->session, item);
}

static gboolean
select_item (GtkSelectionModel *model, guint position, gboolean unselect_rest)
{
  AnimSession *session = ANIM_SELECTION_MODEL (model)->session;
  g_autoptr (AnimItem) item = get_item (G_LIST_MODEL (model), position);

  if (item != NULL && (!anim_session_is_selected (session, item) ||
                       g_list_model_get_n_items (anim_session_get_selection (session)) > 1))
    anim_session_select (session, anim_item_get_record (item)->id);
  return TRUE;
}

static void
selection_model_init (GtkSelectionModelInterface *iface)
{
  iface->is_selected = is_selected;
  iface->select_item = select_item;
}

G_DEFINE_FINAL_TYPE_WITH_CODE (AnimSelectionModel,
                               anim_selection_model,
                               G_TYPE_OBJECT,
                               G_IMPLEMENT_INTERFACE (G_TYPE_LIST_MODEL, list_model_init)
                                   G_IMPLEMENT_INTERFACE (GTK_TYPE_SELECTION_MODEL,
                                                          selection_model_init))

static void
selection_changed (GtkSelectionModel *self)
{
  if (get_n_items (G_LIST_MODEL (self)) > 0)
    gtk_selection_model_selection_changed (self, 0, get_n_items (G_LIST_MODEL (self)));
}

GtkSelectionModel *
anim_selection_model_new (AnimSession *session, GListModel *items)
{
  AnimSelectionModel *self = g_object_new (ANIM_TYPE_SELECTION_MODEL, NULL);

  self->session = g_object_ref (session);
  self->items = g_object_ref (items);
  g_signal_connect_object (items, "items-changed", G_CALLBACK (g_list_model_items_changed), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (anim_session_get_selection (session), "items-changed",
                           G_CALLBACK (selection_changed), self, G_CONNECT_SWAPPED);
  return GTK_SELECTION_MODEL (self);
}

static void
anim_selection_model_finalize (GObject *object)
{
  g_object_unref (ANIM_SELECTION_MODEL (object)->items);
  g_object_unref (ANIM_SELECTION_MODEL (object)->session);

  G_OBJECT_CLASS (anim_selection_model_parent_class)->finalize (object);
}

static void
anim_selection_model_class_init (AnimSelectionModelClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = anim_selection_model_finalize;
}

static void
anim_selection_model_init (AnimSelectionModel *self)
{
}
