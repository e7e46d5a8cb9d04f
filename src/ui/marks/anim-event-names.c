#include "ui/marks/anim-event-names.h"

#include "document/marks/anim-sound.h"
#include "ui/widgets/anim-keys.h"
#include "ui/widgets/anim-list-row.h"
#include "ui/widgets/anim-panel.h"
#include "ui/widgets/anim-style.h"

#define MOST_OFFERS 8

typedef struct
{
  GtkEditable *entry;
  GtkWidget *popover; /* NULL while nothing is offered */
  GtkListBox *list;
  gboolean choosing;
} Offers;

static void
close_offers (Offers *offers)
{
  if (offers->popover != NULL)
    gtk_widget_set_has_tooltip (GTK_WIDGET (offers->entry), TRUE);
  g_clear_pointer (&offers->popover, gtk_widget_unparent);
}

static void
choose (Offers *offers, GtkListBoxRow *row)
{
  offers->choosing = TRUE;
  gtk_editable_set_text (offers->entry,
                         gtk_label_get_text (GTK_LABEL (gtk_list_box_row_get_child (row))));
  gtk_editable_set_position (offers->entry, -1);
  offers->choosing = FALSE;
}

static void
row_clicked (Offers *offers, GtkListBoxRow *row)
{
  choose (offers, row);
  g_signal_emit_by_name (offers->entry, "activate");
}

static void
open_offers (Offers *offers)
{
  offers->list = GTK_LIST_BOX (gtk_list_box_new ());
  offers->popover = g_object_new (GTK_TYPE_POPOVER, "child", offers->list, "autohide", FALSE,
                                  "has-arrow", FALSE, "can-focus", FALSE, "halign", GTK_ALIGN_START,
                                  "position", GTK_POS_BOTTOM, NULL);
  gtk_widget_add_css_class (offers->popover, "offers");
  gtk_widget_set_has_tooltip (GTK_WIDGET (offers->entry), FALSE);
  anim_style_name_quietly (offers->list, _ ("Event Names"));
  g_signal_connect_swapped (offers->list, "row-activated", G_CALLBACK (row_clicked), offers);
  gtk_widget_set_parent (offers->popover, GTK_WIDGET (offers->entry));
}

/* Sorted, and borrowed from the snapshot. */
static GList *
list_matches (const AnimSnapshot *snapshot, const char *typed)
{
  g_autoptr (GHashTable) names = anim_list_event_names (snapshot);
  const AnimRecord *sound = NULL;
  GList *matches = NULL;
  GHashTableIter iter;
  gpointer name;

  while ((sound = anim_snapshot_next (snapshot, &anim_sound_kind, sound)) != NULL)
    g_hash_table_add (names, sound->name);
  for (g_hash_table_iter_init (&iter, names); g_hash_table_iter_next (&iter, &name, NULL);)
    if (!g_str_equal (name, typed) && g_str_match_string (typed, name, TRUE))
      matches = g_list_prepend (matches, name);
  return g_list_sort (matches, (GCompareFunc) g_utf8_collate);
}

static void
text_changed (Offers *offers)
{
  GtkWidget *entry = GTK_WIDGET (offers->entry);
  const char *typed = gtk_editable_get_text (offers->entry);
  g_autoptr (GList) matches = NULL;
  g_autofree char *own = NULL;
  int count = 0;

  if (offers->choosing)
    return;
  close_offers (offers);
  if (!(gtk_widget_get_state_flags (entry) & GTK_STATE_FLAG_FOCUS_WITHIN) ||
      !gtk_widget_get_mapped (entry) || anim_list_row_get_item (entry) == NULL)
    return;

  g_object_get (anim_list_row_get_item (entry), "name", &own, NULL);
  if (*typed != '\0' && !g_str_equal (typed, own))
    matches = list_matches (anim_session_get_snapshot (anim_panel_get_session (
                                gtk_widget_get_ancestor (entry, ANIM_TYPE_PANEL))),
                            typed);
  if (matches == NULL)
    return;

  open_offers (offers);
  for (GList *match = matches; match != NULL && count++ < MOST_OFFERS; match = match->next)
    gtk_list_box_append (offers->list, g_object_new (GTK_TYPE_LABEL, "label", match->data, "xalign",
                                                     0.0, "ellipsize", PANGO_ELLIPSIZE_END,
                                                     "max-width-chars", 30, NULL));
  gtk_popover_popup (GTK_POPOVER (offers->popover));
}

static gboolean
is_open (gpointer offers, AnimKeyPress *press)
{
  return ((Offers *) offers)->popover != NULL;
}

static void
step (Offers *offers, const AnimKeyPress *press)
{
  GtkListBoxRow *row = gtk_list_box_get_selected_row (offers->list);

  row = gtk_list_box_get_row_at_index (
      offers->list, row != NULL ? MAX (gtk_list_box_row_get_index (row) + press->y, 0) : 0);
  if (row == NULL)
    return;

  gtk_list_box_select_row (offers->list, row);
  choose (offers, row);
}

const AnimShortcut anim_event_name_keys[] = {
  { "Up Down", .run = G_CALLBACK (step) },
  { 0 },
};

void
anim_event_names_offer (GtkEntry *entry)
{
  GtkEventController *focus = gtk_event_controller_focus_new ();
  Offers *offers = g_new0 (Offers, 1);

  offers->entry = GTK_EDITABLE (entry);
  g_object_set_data_full (G_OBJECT (entry), "offers", offers, g_free);
  g_signal_connect_swapped (entry, "changed", G_CALLBACK (text_changed), offers);
  g_signal_connect_swapped (entry, "activate", G_CALLBACK (close_offers), offers);
  g_signal_connect_swapped (entry, "unmap", G_CALLBACK (close_offers), offers);
  g_signal_connect_swapped (focus, "leave", G_CALLBACK (close_offers), offers);
  gtk_widget_add_controller (GTK_WIDGET (entry), focus);
  anim_keys_add (entry, anim_event_name_keys, offers, is_open);
}
