#include "ui/sheet/anim-grid-offers.h"

#include <glib/gi18n.h>

#include "core/slicing/anim-islands.h"
#include "document/anim-slicing.h"
#include "render/sheet/anim-paint-cells.h"
#include "ui/widgets/anim-style.h"

/* The guessed grids come first, then the sheet's islands, and the sheet left whole. */
#define ISLANDS_OFFER ANIM_MAX_GRID_GUESSES
#define N_OFFERS (ISLANDS_OFFER + 2)

#define PICTURE_HEIGHT 48

typedef struct
{
  AnimGridOffers *owner;
  AnimSheetGrid grid;
  GtkWidget *row, *check, *picture;
} Offer;

struct _AnimGridOffers
{
  AnimPanel parent_instance;

  Offer offers[N_OFFERS];
  gboolean showing;

  AnimArt *searched; /* the sheet that these were found on, or NULL */
  GArray *islands;   /* NULL if there are too many */
  int island_gap;
};

G_DEFINE_FINAL_TYPE (AnimGridOffers, anim_grid_offers, ANIM_TYPE_PANEL)

/* NULL unless a sheet is selected whose guess was unsure. */
static const AnimSprite *
get_sheet (AnimGridOffers *self)
{
  const AnimSprite *sprite =
      anim_session_get_selected (anim_panel_get_session (self), &anim_sprite_kind);

  return sprite != NULL && sprite->sheet != NULL && anim_sprite_is_in_doubt (sprite) ? sprite
                                                                                     : NULL;
}

static void
draw_offer (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
  const Offer *offer = data;
  const AnimSprite *sprite = get_sheet (offer->owner);
  AnimTheme theme = anim_style_get_theme (GTK_WIDGET (area));

  if (sprite != NULL && offer == &offer->owner->offers[ISLANDS_OFFER] && offer->owner->islands)
    anim_paint_first_islands (cr, &theme, sprite->sheet, offer->owner->islands,
                              (AnimSize){ width, height });
  else if (sprite != NULL)
    anim_paint_first_cells (cr, &theme, sprite->sheet, offer->grid, (AnimSize){ width, height });
}

static void
check_toggled (GtkCheckButton *check, const Offer *offer)
{
  AnimProject *project;
  AnimSprite *sprite;
  g_autoptr (AnimDraft) draft = NULL;

  if (offer->owner->showing || !gtk_check_button_get_active (check))
    return;

  project = anim_session_get_project (anim_panel_get_session (offer->owner));
  draft = anim_project_edit (project);
  sprite = anim_draft_edit (draft, get_sheet (offer->owner)->record.id);
  if (offer == &offer->owner->offers[ISLANDS_OFFER])
    anim_sprite_set_islands (sprite, offer->owner->island_gap);
  else
    anim_sprite_set_grid (sprite, offer->grid);
  anim_project_commit (project, draft, _ ("Change Grid"), NULL);
}

static void
find_islands (AnimGridOffers *self, AnimArt *sheet)
{
  if (sheet == self->searched)
    return;

  g_clear_pointer (&self->searched, anim_art_unref);
  g_clear_pointer (&self->islands, g_array_unref);
  if (sheet == NULL)
    return;

  self->searched = anim_art_ref (sheet);
  self->island_gap = anim_islands_guess_gap (anim_art_get_frame (sheet, 0)->image);
  self->islands =
      anim_islands_find (anim_art_get_frame (sheet, 0)->image, self->island_gap, 1, NULL);
}

static void
anim_grid_offers_update (AnimPanel *panel, AnimSession *session)
{
  AnimGridOffers *self = ANIM_GRID_OFFERS (panel);
  const AnimSprite *sprite = get_sheet (self);

  gtk_widget_set_visible (GTK_WIDGET (self), sprite != NULL);
  find_islands (self, sprite != NULL ? sprite->sheet : NULL);
  self->showing = TRUE;
  for (int i = 0; sprite != NULL && i < N_OFFERS; i++)
    {
      Offer *offer = &self->offers[i];
      g_autofree char *size = NULL;

      offer->grid = i < ISLANDS_OFFER ? sprite->guess.grids[i] : (AnimSheetGrid){ 0 };
      size = g_strdup_printf ("%d×%d", offer->grid.width, offer->grid.height);
      if (i == ISLANDS_OFFER)
        {
          g_object_set (offer->check, "label", _ ("Islands"), "active", sprite->islands, NULL);
          gtk_widget_set_visible (offer->row, self->islands != NULL && self->islands->len > 1);
        }
      else
        {
          g_object_set (offer->check, "label", i > ISLANDS_OFFER ? _ ("Whole") : size, "active",
                        !sprite->islands &&
                            anim_sheet_grid_equal (offer->grid, anim_sprite_get_grid (sprite)),
                        NULL);
          gtk_widget_set_visible (offer->row, i > ISLANDS_OFFER || i < sprite->guess.count);
        }
      gtk_widget_queue_draw (offer->picture);
    }
  self->showing = FALSE;
}

static void
row_activated (GtkListBox *list, GtkListBoxRow *row, AnimGridOffers *self)
{
  gtk_check_button_set_active (
      GTK_CHECK_BUTTON (self->offers[gtk_list_box_row_get_index (row)].check), TRUE);
}

static void
anim_grid_offers_finalize (GObject *object)
{
  find_islands (ANIM_GRID_OFFERS (object), NULL);

  G_OBJECT_CLASS (anim_grid_offers_parent_class)->finalize (object);
}

static void
anim_grid_offers_class_init (AnimGridOffersClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = anim_grid_offers_finalize;
  ANIM_PANEL_CLASS (klass)->update = anim_grid_offers_update;
}

static void
add_offer (AnimGridOffers *self, Offer *offer, GtkListBox *list, GtkSizeGroup *checks)
{
  GtkBox *box = g_object_new (GTK_TYPE_BOX, "spacing", 6, "margin-start", 6, "margin-end", 6,
                              "margin-top", 4, "margin-bottom", 4, NULL);

  offer->owner = self;
  offer->check = g_object_new (GTK_TYPE_CHECK_BUTTON, "group",
                               offer > self->offers ? self->offers->check : NULL, NULL);
  offer->picture = g_object_new (GTK_TYPE_DRAWING_AREA, "content-height", PICTURE_HEIGHT, "hexpand",
                                 TRUE, "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);
  offer->row = g_object_new (GTK_TYPE_LIST_BOX_ROW, "focusable", FALSE, "child", box, NULL);

  gtk_size_group_add_widget (checks, offer->check);
  gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (offer->picture), draw_offer, offer, NULL);
  g_signal_connect (offer->check, "toggled", G_CALLBACK (check_toggled), offer);
  gtk_box_append (box, offer->check);
  gtk_box_append (box, offer->picture);
  gtk_list_box_append (list, offer->row);
}

static void
anim_grid_offers_init (AnimGridOffers *self)
{
  g_autoptr (GtkSizeGroup) checks = gtk_size_group_new (GTK_SIZE_GROUP_HORIZONTAL);
  GtkListBox *list = g_object_new (GTK_TYPE_LIST_BOX, "selection-mode", GTK_SELECTION_NONE, NULL);
  AdwPreferencesGroup *group =
      g_object_new (ADW_TYPE_PREFERENCES_GROUP, "title", _ ("Which Grid Is It?"), NULL);

  for (int i = 0; i < N_OFFERS; i++)
    add_offer (self, &self->offers[i], list, checks);
  g_signal_connect (list, "row-activated", G_CALLBACK (row_activated), self);
  gtk_widget_add_css_class (GTK_WIDGET (list), "boxed-list");
  adw_preferences_group_add (group, GTK_WIDGET (list));
  adw_bin_set_child (ADW_BIN (self), GTK_WIDGET (group));
}
