#include "ui/marks/anim-mark-entry.h"

#include "core/anim-text.h"
#include "ui/widgets/anim-keys.h"

struct _AnimMarkEntry
{
  GtkEntry parent_instance;

  char *shown;
};

G_DEFINE_FINAL_TYPE (AnimMarkEntry, anim_mark_entry, GTK_TYPE_ENTRY)

static guint edited_signal;

const char *
anim_mark_entry_get_text (AnimMarkEntry *self)
{
  return gtk_editable_get_text (GTK_EDITABLE (self));
}

static gboolean
is_changed (AnimMarkEntry *self)
{
  return self->shown != NULL && !g_str_equal (anim_mark_entry_get_text (self), self->shown);
}

static void
put_back (AnimMarkEntry *self)
{
  gboolean editing = gtk_widget_get_state_flags (GTK_WIDGET (self)) & GTK_STATE_FLAG_FOCUS_WITHIN;

  if (!is_changed (self))
    return;

  gtk_editable_set_text (GTK_EDITABLE (self), self->shown);
  gtk_editable_set_position (GTK_EDITABLE (self), editing ? -1 : 0);
}

void
anim_mark_entry_show (AnimMarkEntry *self, const char *text)
{
  if (g_strcmp0 (text, self->shown) == 0)
    return;

  g_free (self->shown);
  self->shown = g_strdup (text);
  put_back (self);
}

static char *
format_number (double value)
{
  GString *text = g_string_new (NULL);

  anim_append_double (text, value);
  return g_string_free (text, FALSE);
}

void
anim_mark_entry_show_number (AnimMarkEntry *self, double value)
{
  g_autofree char *text = format_number (value);

  anim_mark_entry_show (self, text);
}

/* A value that is taken gets shown, so afterwards the entry always says what is in the project. */
static void
finish (AnimMarkEntry *self)
{
  g_autoptr (AnimMarkEntry) kept = NULL;

  if (!is_changed (self) || !gtk_widget_get_mapped (GTK_WIDGET (self)))
    return;

  kept = g_object_ref (self);
  g_signal_emit (kept, edited_signal, 0);
  put_back (kept);
}

static gboolean
can_put_back (gpointer self, AnimKeyPress *press)
{
  return is_changed (self);
}

static gboolean
takes_numbers (gpointer self, AnimKeyPress *press)
{
  return gtk_entry_get_input_purpose (self) == GTK_INPUT_PURPOSE_NUMBER;
}

static void
step (AnimMarkEntry *self, const AnimKeyPress *press)
{
  g_autofree char *text = NULL;
  double value;

  if (!anim_parse_double (anim_mark_entry_get_text (self), &value, NULL))
    return;

  text = format_number (value - press->y);
  gtk_editable_set_text (GTK_EDITABLE (self), text);
  finish (self);
}

const AnimShortcut anim_mark_entry_keys[] = {
  { "Escape", .run = G_CALLBACK (put_back), can_put_back },
  { "Up Down", .run = G_CALLBACK (step), takes_numbers },
  { 0 },
};

static void
anim_mark_entry_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  anim_mark_entry_show (ANIM_MARK_ENTRY (object), g_value_get_string (value));
}

static void
anim_mark_entry_finalize (GObject *object)
{
  g_free (ANIM_MARK_ENTRY (object)->shown);

  G_OBJECT_CLASS (anim_mark_entry_parent_class)->finalize (object);
}

static void
anim_mark_entry_class_init (AnimMarkEntryClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = anim_mark_entry_finalize;
  G_OBJECT_CLASS (klass)->set_property = anim_mark_entry_set_property;
  g_object_class_install_property (
      G_OBJECT_CLASS (klass), 1,
      g_param_spec_string ("value", NULL, NULL, NULL, G_PARAM_WRITABLE | G_PARAM_STATIC_STRINGS));
  edited_signal = g_signal_new ("edited", ANIM_TYPE_MARK_ENTRY, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                NULL, G_TYPE_NONE, 0);
}

static void
anim_mark_entry_init (AnimMarkEntry *self)
{
  GtkEventController *focus = gtk_event_controller_focus_new ();

  g_object_set (self, "width-chars", 3, "valign", GTK_ALIGN_CENTER, NULL);
  g_signal_connect (self, "activate", G_CALLBACK (finish), NULL);
  g_signal_connect_swapped (focus, "leave", G_CALLBACK (finish), self);
  gtk_widget_add_controller (GTK_WIDGET (self), focus);
  anim_keys_add (self, anim_mark_entry_keys, self, NULL);
}
