#include "ui/skins/anim-skin-panel.h"

#include <glib/gi18n.h>

#include "document/characters/anim-skinning.h"
#include "model/anim-undo-run.h"
#include "ui/skins/anim-recolor-section.h"
#include "ui/widgets/anim-field-row.h"
#include "ui/widgets/anim-list-card.h"
#include "ui/widgets/anim-note.h"
#include "ui/widgets/anim-record-picker.h"

struct _AnimSkinPanel
{
  AnimPanel parent_instance;

  GPtrArray *hosts; /* the names of the sprites that the skin draws for, or could */
  AnimList *pairs;  /* one for each of those; the list holds it */

  GtkBox *sections;
  GtkToggleButton *replaces, *layers;
  GtkListBox *rows;
  AdwBin *pairs_slot;
  AnimNote *problem;
};

G_DEFINE_FINAL_TYPE (AnimSkinPanel, anim_skin_panel, ANIM_TYPE_PANEL)

static const AnimSkin *
get_skin (gpointer self)
{
  return anim_session_get_selected (anim_panel_get_session (self), &anim_skin_kind);
}

static const AnimCharacter *
get_character (AnimSkinPanel *self)
{
  return anim_record_get_character (&get_skin (self)->record,
                                    anim_session_get_snapshot (anim_panel_get_session (self)));
}

static guint
count_pairs (gpointer self)
{
  return ANIM_SKIN_PANEL (self)->hosts->len;
}

static void
fill_pair (gpointer self, guint position, GObject *item)
{
  const char *host = ANIM_SKIN_PANEL (self)->hosts->pdata[position];
  const AnimMember *member =
      get_skin (self) != NULL
          ? anim_record_find_member (&get_skin (self)->record, ANIM_SKIN_FIELD (SPRITE), host)
          : NULL;
  /* Translators: which sprite a skin draws for another, such as “For hero”. */
  g_autofree char *title = g_strdup_printf (_ ("For “%s”"), host);

  g_object_set (item, "title", title, "drawn",
                member != NULL ? ((const AnimReference *) member->value)->name : NULL, NULL);
}

static const AnimListSource source = {
  "AnimSkinPairItem",
  count_pairs,
  fill_pair,
  { { "title", G_TYPE_STRING }, { "drawn", G_TYPE_STRING } },
};

static void
sprite_picked (AnimSkinPanel *self, const char *name, GtkWidget *picker)
{
  AnimProject *project = anim_session_get_project (anim_panel_get_session (self));
  g_autoptr (AnimDraft) draft = anim_project_edit (project);
  int position = anim_list_row_get_position (picker);

  if (position < 0)
    return;

  anim_skin_set_sprite (anim_draft_edit (draft, get_skin (self)->record.id),
                        self->hosts->pdata[position], name);
  anim_project_commit (project, draft, _ ("Change Skin"), NULL);
}

static void
show_pair (AnimRecordPicker *picker, GObject *item)
{
  g_autofree char *drawn = NULL;

  if (item != NULL)
    g_object_get (item, "drawn", &drawn, NULL);
  anim_record_picker_show (picker, drawn);
}

static GtkWidget *
create_row (gpointer item, gpointer self)
{
  AnimListRow *row = anim_list_row_new (item, 6);
  GtkWidget *label = anim_list_row_add (row, GTK_TYPE_LABEL, "xalign", 0.0, "hexpand", TRUE,
                                        "ellipsize", PANGO_ELLIPSIZE_MIDDLE, NULL);
  GtkWidget *picker = anim_record_picker_new (&anim_sprite_kind, _ ("Sprite to Draw"));

  gtk_widget_add_css_class (GTK_WIDGET (row), "field");
  gtk_box_append (GTK_BOX (row), picker);
  anim_list_row_bind (row, "title", label, "label");
  anim_list_row_watch (row, G_CALLBACK (show_pair), picker);
  anim_list_row_name_after (row, label, NULL);
  anim_panel_connect (self, picker, "picked", G_CALLBACK (sprite_picked));
  return GTK_WIDGET (row);
}

static void
use_clicked (AnimSkinPanel *self, GtkToggleButton *button)
{
  AnimSession *session = anim_panel_get_session (self);
  g_autofree char *layer = NULL;

  if (get_skin (self) == NULL || (get_skin (self)->layer != 0) == (button == self->layers))
    return;

  if (button == self->layers)
    layer = g_strdup_printf ("%d", anim_character_pick_layer (get_character (self),
                                                              anim_session_get_snapshot (session)));
  anim_project_end_run (anim_session_get_project (session));
  anim_project_set_field (anim_session_get_project (session), get_skin (self)->record.id,
                          ANIM_SKIN_FIELD (LAYER), NULL, layer, NULL);
}

static void
list_hosts (AnimSkinPanel *self, const AnimSkin *skin)
{
  g_autoptr (GPtrArray) sprites = anim_character_list_sprites (
      get_character (self), anim_session_get_snapshot (anim_panel_get_session (self)));

  for (guint i = 0; i < sprites->len; i++)
    g_ptr_array_add (self->hosts, g_strdup (((const AnimRecord *) sprites->pdata[i])->name));
  for (AnimValue value = { 0 };
       anim_record_next_value (&skin->record, ANIM_SKIN_FIELD (SPRITE), &value);)
    if (!g_ptr_array_find_with_equal_func (self->hosts, value.member, g_str_equal, NULL))
      g_ptr_array_add (self->hosts, g_strdup (value.member));
}

static void
show_problem (AnimSkinPanel *self)
{
  if (get_skin (self) != NULL)
    anim_note_show_problem (
        self->problem,
        anim_problems_get_worst (anim_session_get_problems (anim_panel_get_session (self)),
                                 get_skin (self)->record.id, ANIM_SKIN_FIELD (SPRITE)));
}

static void
anim_skin_panel_update (AnimPanel *panel, AnimSession *session)
{
  AnimSkinPanel *self = ANIM_SKIN_PANEL (panel);
  const AnimSkin *skin = get_skin (self);

  g_ptr_array_set_size (self->hosts, 0);
  if (skin != NULL)
    {
      list_hosts (self, skin);
      gtk_toggle_button_set_active (skin->layer != 0 ? self->layers : self->replaces, TRUE);
    }
  anim_list_update (self->pairs);
  show_problem (self);
}

static void
anim_skin_panel_setup (AnimPanel *panel, AnimSession *session)
{
  AnimSkinPanel *self = ANIM_SKIN_PANEL (panel);
  GtkWidget *layer = anim_field_row_new (session, &anim_skin_kind, ANIM_SKIN_FIELD (LAYER));

  anim_field_row_explain (layer, TRUE, "%s", _ ("Below 0 is behind"));
  gtk_list_box_append (self->rows, layer);
  self->pairs = anim_list_new (&source, self);
  anim_list_card_new (self->pairs_slot, _ ("Sprites"), self->pairs, create_row, self);
  gtk_box_append (self->sections,
                  g_object_new (ANIM_TYPE_RECOLOR_SECTION, "session", session, NULL));
  anim_panel_connect (self, anim_session_get_problems (session), "changed",
                      G_CALLBACK (show_problem));
}

static void
anim_skin_panel_finalize (GObject *object)
{
  g_ptr_array_unref (ANIM_SKIN_PANEL (object)->hosts);

  G_OBJECT_CLASS (anim_skin_panel_parent_class)->finalize (object);
}

static void
anim_skin_panel_class_init (AnimSkinPanelClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = anim_skin_panel_finalize;
  ANIM_PANEL_CLASS (klass)->setup = anim_skin_panel_setup;
  ANIM_PANEL_CLASS (klass)->update = anim_skin_panel_update;

  g_type_ensure (ANIM_TYPE_NOTE);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/com/example/AnimEditor/skins/anim-skin-panel.ui");
  gtk_widget_class_bind_template_child (widget_class, AnimSkinPanel, sections);
  gtk_widget_class_bind_template_child (widget_class, AnimSkinPanel, replaces);
  gtk_widget_class_bind_template_child (widget_class, AnimSkinPanel, layers);
  gtk_widget_class_bind_template_child (widget_class, AnimSkinPanel, rows);
  gtk_widget_class_bind_template_child (widget_class, AnimSkinPanel, pairs_slot);
  gtk_widget_class_bind_template_child (widget_class, AnimSkinPanel, problem);
  gtk_widget_class_bind_template_callback (widget_class, use_clicked);
}

static void
anim_skin_panel_init (AnimSkinPanel *self)
{
  self->hosts = g_ptr_array_new_with_free_func (g_free);
  gtk_widget_init_template (GTK_WIDGET (self));
}
