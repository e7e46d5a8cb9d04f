#include "ui/sheet/anim-sprite-panel.h"

#include <glib/gi18n.h>

#include "model/art/anim-art-jobs.h"
#include "model/art/anim-art-messages.h"
#include "ui/dialogs/anim-chooser.h"
#include "ui/sheet/anim-cell-counts.h"
#include "ui/sheet/anim-grid-offers.h"
#include "ui/sheet/anim-layer-list.h"
#include "ui/skins/anim-recolor-section.h"
#include "ui/widgets/anim-field-row.h"

struct _AnimSpritePanel
{
  AnimPanel parent_instance;

  GtkWidget *rows[ANIM_SPRITE_N_FIELDS];
  GtkWidget *counts_row;

  GtkBox *sections;
  GtkWidget *file_row, *locate, *palette_row, *choose_palette, *ticks_row, *slicing;
  GtkListBox *slicing_rows;
};

G_DEFINE_FINAL_TYPE (AnimSpritePanel, anim_sprite_panel, ANIM_TYPE_PANEL)

static const AnimSprite *
get_sprite (gpointer self)
{
  return anim_session_get_selected (anim_panel_get_session (self), &anim_sprite_kind);
}

/* A chooser gives one file. For a sprite that is many, any of them shows where they all are. */
static char *
widen_choice (const AnimSprite *sprite, const char *path)
{
  g_autofree char *old_name = g_path_get_basename (sprite->file != NULL ? sprite->file : "");
  g_autofree char *name = g_path_get_basename (path);
  g_autofree char *folder = g_path_get_dirname (path);
  g_autofree char *folder_name = g_path_get_basename (folder);
  const char *mark = strchr (old_name, '#');

  if (mark != NULL && strncmp (name, old_name, mark - old_name) == 0 &&
      g_ascii_isdigit (name[mark - old_name]))
    return g_build_filename (folder, old_name, NULL);
  return g_strdup (g_str_equal (folder_name, old_name) ? folder : path);
}

static void
set_file_activated (GtkWidget *widget, const char *action, GVariant *parameter)
{
  g_autofree char *path =
      widen_choice (get_sprite (widget), g_variant_get_string (parameter, NULL));

  anim_art_set_field (anim_panel_get_session (widget), get_sprite (widget)->record.id,
                      ANIM_SPRITE_FIELD (FILE), path);
}

static void
file_chosen (gpointer widget, const char *const *paths)
{
  gtk_widget_activate_action (widget, "sprite.set-file", "s", paths[0]);
}

static void
choose_file_activated (GtkWidget *widget, const char *action, GVariant *parameter)
{
  AnimChooser chooser = { _ ("Locate Art"), GTK_FILE_CHOOSER_ACTION_OPEN, ANIM_CHOOSE_ART,
                          .beside = get_sprite (widget)->file };

  anim_chooser_run (&chooser, widget, file_chosen);
}

static void
set_palette_activated (GtkWidget *widget, const char *action, GVariant *parameter)
{
  anim_art_set_field (anim_panel_get_session (widget), get_sprite (widget)->record.id,
                      ANIM_SPRITE_FIELD (PALETTE), g_variant_get_string (parameter, NULL));
}

static void
palette_chosen (gpointer widget, const char *const *paths)
{
  gtk_widget_activate_action (widget, "sprite.set-palette", "s", paths[0]);
}

static void
choose_palette_activated (GtkWidget *widget, const char *action, GVariant *parameter)
{
  const AnimSprite *sprite = get_sprite (widget);
  AnimChooser chooser = { _ ("Choose a Palette"), GTK_FILE_CHOOSER_ACTION_OPEN, .patterns = "*.pal",
                          .beside = sprite->palette != NULL ? sprite->palette : sprite->file };

  anim_chooser_run (&chooser, widget, palette_chosen);
}

static void
guess_activated (GtkWidget *widget, const char *action, GVariant *parameter)
{
  anim_art_guess_slicing (anim_panel_get_session (widget), get_sprite (widget)->record.id);
}

static void
use_ticks_activated (GtkWidget *widget, const char *action, GVariant *parameter)
{
  anim_art_use_ticks (anim_panel_get_session (widget), get_sprite (widget)->record.id);
}

static char *
describe_art (const AnimSprite *sprite)
{
  int count = anim_sprite_get_n_frames (sprite);

  if (sprite->source == NULL)
    return g_strdup (sprite->read_error != NULL ? sprite->read_error->message : "");
  if (anim_sprite_is_sheet (sprite))
    /* Translators: a sheet’s size, and how many frames it is cut into. */
    return g_strdup_printf (ngettext ("%d×%d, %d frame", "%d×%d, %d frames", count),
                            anim_art_get_width (sprite->source),
                            anim_art_get_height (sprite->source), count);
  return g_strdup_printf (ngettext ("%d frame of %d×%d", "%d frames of %d×%d", count), count,
                          anim_art_get_width (sprite->source),
                          anim_art_get_height (sprite->source));
}

static void
show_file (AnimSpritePanel *self, const AnimSprite *sprite)
{
  const char *path = sprite->file != NULL ? sprite->file : "";
  g_autofree char *name = g_filename_display_basename (path);
  g_autofree char *whole = g_filename_display_name (path);
  g_autofree char *detail = describe_art (sprite);
  gboolean missing = sprite->source == NULL;

  /* The row's title is the file's name already. */
  gsize skip = g_str_has_prefix (detail, path) && g_str_has_prefix (detail + strlen (path), ": ")
                   ? strlen (path) + 2
                   : 0;

  g_object_set (self->file_row, "title", name, "subtitle", detail + skip, "tooltip-text", whole,
                NULL);
  gtk_button_set_label (GTK_BUTTON (self->locate), missing ? _ ("Locate…") : _ ("Change…"));
  (missing ? gtk_widget_add_css_class : gtk_widget_remove_css_class) (self->locate,
                                                                      "suggested-action");
}

static void
show_palette (AnimSpritePanel *self, const AnimSprite *sprite)
{
  g_autofree char *name =
      sprite->palette != NULL ? g_filename_display_basename (sprite->palette) : NULL;
  g_autofree char *whole =
      sprite->palette != NULL ? g_filename_display_name (sprite->palette) : NULL;

  gtk_widget_set_visible (self->palette_row, sprite->source != NULL
                                                 ? anim_art_is_deferred (sprite->source)
                                                 : sprite->palette != NULL);
  g_object_set (self->palette_row, "subtitle", name != NULL ? name : _ ("None, so the art is grey"),
                "tooltip-text", whole, NULL);
}

static void
show_ticks (AnimSpritePanel *self, AnimSession *session, const AnimSprite *sprite)
{
  AnimTickOffer offer;
  gboolean offered =
      anim_ticks_offer (anim_session_get_snapshot (session), sprite->record.id, &offer);
  g_autofree char *question = offered ? anim_tick_offer_describe (offer) : g_strdup ("");

  gtk_widget_set_visible (self->ticks_row, offered);
  adw_preferences_row_set_title (ADW_PREFERENCES_ROW (self->ticks_row), question);
}

static void
anim_sprite_panel_update (AnimPanel *panel, AnimSession *session)
{
  static const char *const actions[] = { "sprite.choose-file",    "sprite.set-file",
                                         "sprite.choose-palette", "sprite.set-palette",
                                         "sprite.guess",          "sprite.use-ticks" };
  AnimSpritePanel *self = ANIM_SPRITE_PANEL (panel);
  const AnimSprite *sprite = get_sprite (self);
  gboolean editable =
      sprite != NULL && !anim_sprite_is_found (sprite, anim_session_get_snapshot (session));

  for (gsize i = 0; i < G_N_ELEMENTS (actions); i++)
    gtk_widget_action_set_enabled (GTK_WIDGET (self), actions[i], editable);
  if (sprite == NULL)
    return;

  show_file (self, sprite);
  show_palette (self, sprite);
  show_ticks (self, session, sprite);
  gtk_widget_set_visible (self->slicing, anim_sprite_is_sheet (sprite));
  gtk_widget_set_visible (self->counts_row, !sprite->islands);
  for (int field = ANIM_SPRITE_GRID; field <= ANIM_SPRITE_SPACING; field++)
    gtk_widget_set_visible (self->rows[field], !sprite->islands);
  for (int field = ANIM_SPRITE_ISLAND_GAP; field <= ANIM_SPRITE_ISLAND_SIZE; field++)
    gtk_widget_set_visible (self->rows[field], sprite->islands);
}

static void
reveal (AnimSpritePanel *self, const AnimField *field)
{
  if (field == ANIM_SPRITE_FIELD (FILE))
    gtk_widget_grab_focus (self->locate);
  else if (field == ANIM_SPRITE_FIELD (PALETTE))
    gtk_widget_grab_focus (self->choose_palette);
}

static void
anim_sprite_panel_setup (AnimPanel *panel, AnimSession *session)
{
  AnimSpritePanel *self = ANIM_SPRITE_PANEL (panel);

  for (int field = ANIM_SPRITE_GRID; field <= ANIM_SPRITE_KEY_COLOR; field++)
    {
      self->rows[field] =
          anim_field_row_new (session, &anim_sprite_kind, &anim_sprite_fields[field]);
      gtk_list_box_append (self->slicing_rows, self->rows[field]);
    }

  self->counts_row =
      g_object_new (GTK_TYPE_LIST_BOX_ROW, "activatable", FALSE, "focusable", FALSE, "child",
                    g_object_new (ANIM_TYPE_CELL_COUNTS, "session", session, NULL), NULL);
  gtk_widget_add_css_class (self->counts_row, "field");
  gtk_list_box_insert (self->slicing_rows, self->counts_row, 1);

  gtk_box_insert_child_after (self->sections,
                              g_object_new (ANIM_TYPE_GRID_OFFERS, "session", session, NULL),
                              gtk_widget_get_prev_sibling (self->slicing));
  gtk_box_append (self->sections, g_object_new (ANIM_TYPE_LAYER_LIST, "session", session, NULL));
  gtk_box_append (self->sections,
                  g_object_new (ANIM_TYPE_RECOLOR_SECTION, "session", session, NULL));
  anim_panel_connect (self, session, "reveal", G_CALLBACK (reveal));
}

static void
anim_sprite_panel_class_init (AnimSpritePanelClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  ANIM_PANEL_CLASS (klass)->setup = anim_sprite_panel_setup;
  ANIM_PANEL_CLASS (klass)->update = anim_sprite_panel_update;

  gtk_widget_class_install_action (widget_class, "sprite.choose-file", NULL, choose_file_activated);
  gtk_widget_class_install_action (widget_class, "sprite.set-file", "s", set_file_activated);
  gtk_widget_class_install_action (widget_class, "sprite.choose-palette", NULL,
                                   choose_palette_activated);
  gtk_widget_class_install_action (widget_class, "sprite.set-palette", "s", set_palette_activated);
  gtk_widget_class_install_action (widget_class, "sprite.guess", NULL, guess_activated);
  gtk_widget_class_install_action (widget_class, "sprite.use-ticks", NULL, use_ticks_activated);

  gtk_widget_class_set_template_from_resource (
      widget_class, "/com/example/AnimEditor/sheet/anim-sprite-panel.ui");
  gtk_widget_class_bind_template_child (widget_class, AnimSpritePanel, sections);
  gtk_widget_class_bind_template_child (widget_class, AnimSpritePanel, file_row);
  gtk_widget_class_bind_template_child (widget_class, AnimSpritePanel, locate);
  gtk_widget_class_bind_template_child (widget_class, AnimSpritePanel, palette_row);
  gtk_widget_class_bind_template_child (widget_class, AnimSpritePanel, choose_palette);
  gtk_widget_class_bind_template_child (widget_class, AnimSpritePanel, ticks_row);
  gtk_widget_class_bind_template_child (widget_class, AnimSpritePanel, slicing);
  gtk_widget_class_bind_template_child (widget_class, AnimSpritePanel, slicing_rows);
}

static void
anim_sprite_panel_init (AnimSpritePanel *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
