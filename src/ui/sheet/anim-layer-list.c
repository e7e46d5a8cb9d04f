#include "ui/sheet/anim-layer-list.h"

#include "model/anim-list.h"
#include "model/art/anim-art-jobs.h"

struct _AnimLayerList
{
  AnimPanel parent_instance;

  AnimList *layers; /* from the top down; the list box holds it */
  gboolean showing;
  AnimId toggled; /* the sprite whose checks are ahead of its art, or 0 */

  GtkListBox *list;
  GtkWidget *reset;
};

G_DEFINE_FINAL_TYPE (AnimLayerList, anim_layer_list, ANIM_TYPE_PANEL)

static const AnimSprite *
get_sprite (AnimLayerList *self)
{
  return anim_session_get_selected (anim_panel_get_session (self), &anim_sprite_kind);
}

static guint
count_layers (gpointer self)
{
  const AnimSprite *sprite = get_sprite (self);

  return sprite != NULL && sprite->source != NULL ? anim_art_get_n_layers (sprite->source) : 0;
}

static const AnimLayer *
get_layer (AnimLayerList *self, guint position)
{
  return anim_art_get_layer (get_sprite (self)->source, (int) (count_layers (self) - 1 - position));
}

static void
fill_layer (gpointer self, guint position, GObject *item)
{
  const AnimLayer *layer = get_layer (self, position);

  g_object_set (item, "label", layer->label, "drawn", layer->drawn, NULL);
}

static const AnimListSource source = {
  "AnimLayerItem",
  count_layers,
  fill_layer,
  { { "label", G_TYPE_STRING }, { "drawn", G_TYPE_BOOLEAN } },
};

static void
set_layers (AnimLayerList *self, const char *text)
{
  self->toggled = get_sprite (self)->record.id;
  anim_art_set_field (anim_panel_get_session (self), self->toggled, ANIM_SPRITE_FIELD (LAYERS),
                      text);
}

static void
check_toggled (AnimLayerList *self, GtkCheckButton *check)
{
  g_autoptr (GString) text = g_string_new (NULL);

  if (self->showing)
    return;

  for (guint i = count_layers (self); i-- > 0;)
    {
      g_autoptr (GObject) item = g_list_model_get_item (G_LIST_MODEL (self->layers), i);
      gboolean drawn;

      g_object_get (item, "drawn", &drawn, NULL);
      if (drawn)
        g_string_append_printf (text, "%s;", get_layer (self, i)->key);
    }

  /* An empty list would mean the file's own choice, so the last layer stays. */
  if (text->len > 0)
    set_layers (self, text->str);
  else
    gtk_check_button_set_active (check, TRUE);
}

static void
reset_clicked (AnimLayerList *self)
{
  set_layers (self, NULL);
}

static GtkWidget *
create_row (gpointer item, gpointer self)
{
  GtkWidget *check = g_object_new (GTK_TYPE_CHECK_BUTTON, "valign", GTK_ALIGN_CENTER, NULL);
  AdwActionRow *row = g_object_new (ADW_TYPE_ACTION_ROW, "use-markup", FALSE, "title-lines", 1,
                                    "focusable", FALSE, "activatable-widget", check, NULL);

  adw_action_row_add_prefix (row, check);
  g_object_bind_property (item, "label", row, "title", G_BINDING_SYNC_CREATE);
  g_object_bind_property (item, "drawn", check, "active",
                          G_BINDING_SYNC_CREATE | G_BINDING_BIDIRECTIONAL);
  g_signal_connect_swapped (row, "destroy", G_CALLBACK (g_object_unref), g_object_ref (item));
  anim_panel_connect (self, check, "toggled", G_CALLBACK (check_toggled));
  return GTK_WIDGET (row);
}

static void
anim_layer_list_update (AnimPanel *panel, AnimSession *session)
{
  AnimLayerList *self = ANIM_LAYER_LIST (panel);
  const AnimSprite *sprite = get_sprite (self);
  guint count = count_layers (self);
  gboolean chosen = sprite != NULL && sprite->layers != NULL;

  /* The next toggle starts from the checks, so they keep what was asked for until it is read. */
  if (sprite != NULL && sprite->record.id == self->toggled &&
      g_list_model_get_n_items (G_LIST_MODEL (self->layers)) == count &&
      anim_jobs_is_busy (anim_session_get_jobs (session), ANIM_ART_QUEUE))
    return;

  self->toggled = 0;
  gtk_widget_set_visible (GTK_WIDGET (self), count > 1 || chosen);
  gtk_widget_set_visible (GTK_WIDGET (self->list), count > 0);
  gtk_widget_set_sensitive (self->reset, chosen);

  self->showing = TRUE;
  anim_list_update (self->layers);
  self->showing = FALSE;
}

/* A read that fails changes nothing in the session, but the checks must go back. */
static void
jobs_changed (AnimLayerList *self)
{
  if (self->toggled != 0)
    anim_layer_list_update (ANIM_PANEL (self), anim_panel_get_session (self));
}

static void
anim_layer_list_setup (AnimPanel *panel, AnimSession *session)
{
  AnimLayerList *self = ANIM_LAYER_LIST (panel);
  g_autoptr (AnimList) layers = self->layers = anim_list_new (&source, self);

  gtk_list_box_bind_model (self->list, G_LIST_MODEL (layers), create_row, self, NULL);
  anim_panel_connect (panel, anim_session_get_jobs (session), "notify::label",
                      G_CALLBACK (jobs_changed));
}

static void
anim_layer_list_class_init (AnimLayerListClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  ANIM_PANEL_CLASS (klass)->setup = anim_layer_list_setup;
  ANIM_PANEL_CLASS (klass)->update = anim_layer_list_update;

  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/com/example/AnimEditor/sheet/anim-layer-list.ui");
  gtk_widget_class_bind_template_child (widget_class, AnimLayerList, list);
  gtk_widget_class_bind_template_child (widget_class, AnimLayerList, reset);
  gtk_widget_class_bind_template_callback (widget_class, reset_clicked);
}

static void
anim_layer_list_init (AnimLayerList *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
