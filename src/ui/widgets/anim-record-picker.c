#include "ui/widgets/anim-record-picker.h"

#include <glib/gi18n.h>

#include "ui/widgets/anim-keys.h"
#include "ui/widgets/anim-list-row.h"
#include "ui/widgets/anim-panel.h"
#include "ui/widgets/anim-popup.h"
#include "ui/widgets/anim-style.h"

struct _AnimRecordPicker
{
  AdwBin parent_instance;

  const AnimKind *kind;
  const char *none;
  GtkStringList *names; /* which the list holds; it begins with None while nothing is typed */

  GtkWidget *button;
  GtkLabel *label;
  GtkPopover *popover; /* NULL until it is first shown, as are its parts */
  GtkEditable *search;
  GtkListView *list;
  GtkWidget *nothing;
};

G_DEFINE_FINAL_TYPE (AnimRecordPicker, anim_record_picker, ADW_TYPE_BIN)

static guint picked_signal;

GtkWidget *
anim_record_picker_new (const AnimKind *kind, const char *name)
{
  AnimRecordPicker *self = g_object_new (ANIM_TYPE_RECORD_PICKER, NULL);

  self->kind = kind;
  anim_style_name_quietly (self->button, name);
  return GTK_WIDGET (self);
}

void
anim_record_picker_show (AnimRecordPicker *self, const char *chosen)
{
  gtk_label_set_text (self->label, chosen != NULL ? chosen : self->none);
}

void
anim_record_picker_set_none (AnimRecordPicker *self, const char *label)
{
  self->none = label;
}

void
anim_record_picker_show_plus (AnimRecordPicker *self, const char *tooltip)
{
  g_object_set (self->button, "icon-name", "list-add-symbolic", "always-show-arrow", FALSE,
                "has-frame", FALSE, "tooltip-text", tooltip, NULL);
}

static GtkWidget *
create_row (gpointer item, gpointer data)
{
  AnimListRow *row = anim_list_row_new (item, 0);

  anim_list_row_bind (row, "string",
                      anim_list_row_add (row, GTK_TYPE_LABEL, "xalign", 0.0, "ellipsize",
                                         PANGO_ELLIPSIZE_END, "max-width-chars", 20, NULL),
                      "label");
  return GTK_WIDGET (row);
}

static AnimSession *
get_session (AnimRecordPicker *self)
{
  return anim_panel_get_session (gtk_widget_get_ancestor (GTK_WIDGET (self), ANIM_TYPE_PANEL));
}

static const AnimCharacter *
get_character (AnimRecordPicker *self)
{
  const AnimAnimation *animation = anim_session_get_animation (get_session (self));

  if (animation == NULL || !self->kind->joins_character)
    return NULL;
  return anim_record_get_character (&animation->record,
                                    anim_session_get_snapshot (get_session (self)));
}

static gboolean
offers_none (AnimRecordPicker *self)
{
  return self->none != NULL && *gtk_editable_get_text (self->search) == '\0';
}

/* Not an INI's buildings, units or infantry actions, which nothing can play or spawn. */
static gboolean
is_offered (const AnimSnapshot *snapshot, const AnimRecord *record)
{
  AnimListing listing = anim_snapshot_get_listing (snapshot, record->id);

  return listing.role == NULL ||
         (!listing.unlisted && anim_snapshot_get_rules (snapshot)->reads_field (
                                   anim_snapshot_get_settings (snapshot), (gconstpointer) record,
                                   ANIM_ANIMATION_FIELD (NEXT)));
}

/* An outsider can't be named while a member has its name. */
static void
fill (AnimRecordPicker *self)
{
  const char *query = gtk_editable_get_text (self->search);
  const AnimSnapshot *snapshot = anim_session_get_snapshot (get_session (self));
  const AnimCharacter *character = get_character (self);
  g_autoptr (GPtrArray) names = g_ptr_array_new_null_terminated (1, NULL, TRUE);
  g_autoptr (GHashTable) taken = g_hash_table_new (g_str_hash, g_str_equal);
  const AnimRecord *record = NULL;

  if (offers_none (self))
    g_ptr_array_add (names, (char *) self->none);
  for (int members = character != NULL; members >= 0; members--)
    while ((record = anim_snapshot_next (snapshot, self->kind, record)) != NULL)
      {
        const char *name = anim_character_shorten (character, record->name);

        if ((name != record->name) == members && g_hash_table_add (taken, (char *) name) &&
            g_str_match_string (query, record->name, TRUE) && is_offered (snapshot, record))
          g_ptr_array_add (names, (char *) name);
      }
  gtk_string_list_splice (self->names, 0, g_list_model_get_n_items (G_LIST_MODEL (self->names)),
                          (const char *const *) names->pdata);
  gtk_widget_set_visible (self->nothing, names->len == 0);
}

static void
empty (AnimRecordPicker *self)
{
  gtk_editable_set_text (self->search, "");
}

static void
close_popover (AnimRecordPicker *self)
{
  gtk_popover_popdown (self->popover);
}

static void
row_activated (AnimRecordPicker *self, guint position)
{
  gboolean none = position == 0 && offers_none (self);
  g_autofree char *name = g_strdup (none ? "" : gtk_string_list_get_string (self->names, position));

  close_popover (self);
  g_signal_emit (self, picked_signal, 0, name);
}

/* A name typed in full wins over longer ones that merely contain it. */
static void
pick_first (AnimRecordPicker *self)
{
  g_autofree char *query = g_strdup (gtk_editable_get_text (self->search));

  if (*query == '\0' ||
      anim_character_look_up (get_character (self), anim_session_get_snapshot (get_session (self)),
                              self->kind, query) != NULL)
    {
      close_popover (self);
      if (*query != '\0')
        g_signal_emit (self, picked_signal, 0,
                       anim_character_shorten (get_character (self), query));
    }
  else if (gtk_string_list_get_string (self->names, 0) != NULL)
    row_activated (self, 0);
}

static void
focus_list (AnimRecordPicker *self)
{
  anim_list_view_focus_row (self->list, 0);
}

static void
focus_search (AnimRecordPicker *self)
{
  gtk_widget_grab_focus (GTK_WIDGET (self->search));
}

static gboolean
is_on_first_row (gpointer owner, AnimKeyPress *press)
{
  AnimRecordPicker *self = owner;
  GtkWidget *row = gtk_widget_get_focus_child (GTK_WIDGET (self->list));
  g_autoptr (GObject) first = g_list_model_get_item (G_LIST_MODEL (self->names), 0);

  return row != NULL && anim_list_row_get_item (gtk_widget_get_first_child (row)) == first;
}

const AnimShortcut anim_record_picker_keys[] = {
  { "Down", .run = G_CALLBACK (focus_list) },
  { 0 },
};

const AnimShortcut anim_record_picker_list_keys[] = {
  { "Up", .run = G_CALLBACK (focus_search), is_on_first_row },
  { 0 },
};

static void
make_popover (AnimRecordPicker *self)
{
  g_autoptr (GtkBuilder) builder = gtk_builder_new ();
  GtkBuilderScope *scope = gtk_builder_get_scope (builder);

  gtk_builder_cscope_add_callback (scope, fill);
  gtk_builder_cscope_add_callback (scope, empty);
  gtk_builder_cscope_add_callback (scope, close_popover);
  gtk_builder_cscope_add_callback (scope, pick_first);
  gtk_builder_cscope_add_callback (scope, row_activated);
  gtk_builder_set_current_object (builder, G_OBJECT (self));
  gtk_builder_add_from_resource (builder, "/com/example/AnimEditor/widgets/anim-record-list.ui",
                                 NULL);
  self->popover = GTK_POPOVER (gtk_builder_get_object (builder, "popover"));
  self->search = GTK_EDITABLE (gtk_builder_get_object (builder, "search"));
  self->list = GTK_LIST_VIEW (gtk_builder_get_object (builder, "list"));
  self->nothing = GTK_WIDGET (gtk_builder_get_object (builder, "nothing"));
  self->names = gtk_string_list_new (NULL);

  anim_keys_add (self->search, anim_record_picker_keys, self, NULL);
  anim_keys_add (self->list, anim_record_picker_list_keys, self, NULL);
  anim_list_view_bind (self->list, self->names, create_row, NULL);
  gtk_menu_button_set_popover (GTK_MENU_BUTTON (self->button), GTK_WIDGET (self->popover));
}

static void
open_list (AnimRecordPicker *self)
{
  if (self->popover == NULL)
    make_popover (self);
  fill (self);
}

static gboolean
anim_record_picker_grab_focus (GtkWidget *widget)
{
  return gtk_widget_grab_focus (ANIM_RECORD_PICKER (widget)->button);
}

static void
anim_record_picker_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  anim_record_picker_show (ANIM_RECORD_PICKER (object), g_value_get_string (value));
}

static void
anim_record_picker_class_init (AnimRecordPickerClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  widget_class->grab_focus = anim_record_picker_grab_focus;
  widget_class->focus = anim_keys_focus_children;
  G_OBJECT_CLASS (klass)->set_property = anim_record_picker_set_property;
  g_object_class_install_property (
      G_OBJECT_CLASS (klass), 1,
      g_param_spec_string ("chosen", NULL, NULL, NULL, G_PARAM_WRITABLE | G_PARAM_STATIC_STRINGS));

  gtk_widget_class_set_template_from_resource (
      widget_class, "/com/example/AnimEditor/widgets/anim-record-picker.ui");
  gtk_widget_class_bind_template_child (widget_class, AnimRecordPicker, button);
  gtk_widget_class_bind_template_child (widget_class, AnimRecordPicker, label);

  picked_signal = g_signal_new ("picked", ANIM_TYPE_RECORD_PICKER, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                NULL, G_TYPE_NONE, 1, G_TYPE_STRING);
}

static void
anim_record_picker_init (AnimRecordPicker *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  self->none = _ ("None");
  gtk_widget_set_halign (gtk_widget_get_parent (GTK_WIDGET (self->label)), GTK_ALIGN_FILL);
  anim_popup_fill_with (self, G_CALLBACK (open_list));
}
