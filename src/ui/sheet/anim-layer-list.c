#include "ui/sheet/anim-layer-list.h"

#include "model/art/anim-art-jobs.h"

struct _AnimLayerList
{
  AnimPanel parent_instance;

  GPtrArray *checks; /* by layer, from the bottom up */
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

  for (guint i = 0; i < self->checks->len; i++)
    if (gtk_check_button_get_active (self->checks->pdata[i]))
      g_string_append_printf (text, "%s;",
                              anim_art_get_layer (get_sprite (self)->source, (int) i)->key);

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

/* Rows are kept while they can be, so that the keyboard keeps its place. */
static void
set_n_rows (AnimLayerList *self, guint count)
{
  while (self->checks->len > count)
    gtk_list_box_remove (
        self->list,
        gtk_widget_get_ancestor (g_ptr_array_steal_index (self->checks, self->checks->len - 1),
                                 GTK_TYPE_LIST_BOX_ROW));
  while (self->checks->len < count)
    {
      GtkWidget *check = g_object_new (GTK_TYPE_CHECK_BUTTON, "valign", GTK_ALIGN_CENTER, NULL);
      AdwActionRow *row = g_object_new (ADW_TYPE_ACTION_ROW, "use-markup", FALSE, "title-lines", 1,
                                        "focusable", FALSE, NULL);

      adw_action_row_add_prefix (row, check);
      adw_action_row_set_activatable_widget (row, check);
      anim_panel_connect (self, check, "toggled", G_CALLBACK (check_toggled));
      gtk_list_box_prepend (self->list, GTK_WIDGET (row));
      g_ptr_array_add (self->checks, check);
    }
}

static void
anim_layer_list_update (AnimPanel *panel, AnimSession *session)
{
  AnimLayerList *self = ANIM_LAYER_LIST (panel);
  const AnimSprite *sprite = get_sprite (self);
  int count = sprite != NULL && sprite->source != NULL ? anim_art_get_n_layers (sprite->source) : 0;
  gboolean chosen = sprite != NULL && sprite->layers != NULL;

  /* The next toggle starts from the checks, so they keep what was asked for until it is read. */
  if (sprite != NULL && sprite->record.id == self->toggled && self->checks->len == (guint) count &&
      anim_jobs_is_busy (anim_session_get_jobs (session), ANIM_ART_QUEUE))
    return;

  self->toggled = 0;
  gtk_widget_set_visible (GTK_WIDGET (self), count > 1 || chosen);
  gtk_widget_set_visible (GTK_WIDGET (self->list), count > 0);
  gtk_widget_set_sensitive (self->reset, chosen);
  set_n_rows (self, count);

  self->showing = TRUE;
  for (int i = 0; i < count; i++)
    {
      const AnimLayer *layer = anim_art_get_layer (sprite->source, i);

      gtk_check_button_set_active (self->checks->pdata[i], layer->drawn);
      g_object_set (gtk_widget_get_ancestor (self->checks->pdata[i], GTK_TYPE_LIST_BOX_ROW),
                    "title", layer->label, NULL);
    }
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
  anim_panel_connect (panel, anim_session_get_jobs (session), "notify::label",
                      G_CALLBACK (jobs_changed));
}

static void
anim_layer_list_finalize (GObject *object)
{
  g_ptr_array_unref (ANIM_LAYER_LIST (object)->checks);

  G_OBJECT_CLASS (anim_layer_list_parent_class)->finalize (object);
}

static void
anim_layer_list_class_init (AnimLayerListClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = anim_layer_list_finalize;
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
  self->checks = g_ptr_array_new ();
  gtk_widget_init_template (GTK_WIDGET (self));
}
