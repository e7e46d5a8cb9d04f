#include "ui/characters/anim-lineup-layer.h"

#include <glib/gi18n.h>

#include "model/characters/anim-facing-commands.h"
#include "model/characters/anim-skin-choices.h"
#include "model/marks/anim-mark-editor.h"
#include "render/shot/anim-shot-company.h"
#include "ui/characters/anim-compass.h"
#include "ui/characters/anim-wardrobe.h"

#define MARGIN 8

struct _AnimLineupLayer
{
  AnimStageLayer parent_instance;

  GtkToggleButton *facings, *skins;
  GtkWidget *compass, *wardrobe, *buttons;
  GArray *tiles; /* of AnimTile; it is empty until they are next needed */
  AnimRect bounds;
};

G_DEFINE_FINAL_TYPE (AnimLineupLayer, anim_lineup_layer, ANIM_TYPE_STAGE_LAYER)

static gboolean
is_on (GtkToggleButton *button)
{
  return gtk_toggle_button_get_active (button) && gtk_widget_get_visible (GTK_WIDGET (button));
}

static void
clear_tile (gpointer data)
{
  AnimTile *tile = data;

  anim_playthrough_free (tile->playthrough);
  g_free (tile->caption);
  g_free (tile->short_caption);
}

static void
disband (AnimLineupLayer *self)
{
  g_array_set_size (self->tiles, 0);
  anim_stage_layer_redraw (self);
}

static void
add_tile (AnimLineupLayer *self, AnimTile tile)
{
  AnimRect bounds = anim_stage_find_bounds (tile.playthrough);

  self->bounds = self->tiles->len > 0 ? anim_rect_unite (self->bounds, bounds) : bounds;
  g_array_append_val (self->tiles, tile);
}

static void
gather_facings (AnimLineupLayer *self, AnimSession *session, AnimBearing shown)
{
  g_autoptr (GArray) views = anim_facings_list (session);

  for (guint i = 0; i < views->len; i++)
    {
      AnimBearing bearing = g_array_index (views, AnimView, i).bearing;

      add_tile (
          self,
          (AnimTile){ anim_playback_try (anim_session_get_playback (session), bearing, 0, FALSE),
                      anim_bearing_describe (bearing), anim_bearing_equal (bearing, shown),
                      anim_bearing_format (bearing) });
    }
}

static void
gather_skins (AnimLineupLayer *self, AnimSession *session)
{
  g_autoptr (GArray) choices = anim_skin_choices_list (session);

  for (guint i = 0; i < choices->len; i++)
    {
      const AnimSkinChoice *choice = &g_array_index (choices, AnimSkinChoice, i);

      add_tile (self,
                (AnimTile){ anim_playback_try (anim_session_get_playback (session),
                                               (AnimBearing){ 0 }, choice->skin, !choice->is_own),
                            g_strconcat (choice->is_layer ? "+ " : "", choice->name, NULL),
                            choice->chosen });
    }
}

/* There are no tiles while neither button is on. */
static AnimLineup
get_lineup (AnimLineupLayer *self, const AnimScene *scene)
{
  AnimSession *session = anim_panel_get_session (self);

  if (self->tiles->len == 0 && is_on (self->facings))
    gather_facings (self, session, scene->playthrough->first->bearing);
  else if (self->tiles->len == 0 && is_on (self->skins))
    gather_skins (self, session);
  return (AnimLineup){ (AnimTile *) self->tiles->data,
                       (int) self->tiles->len,
                       { MARGIN, MARGIN, scene->width - 2 * MARGIN, scene->height - 2 * MARGIN },
                       self->bounds };
}

static gboolean
paint_instead (AnimStageLayer *layer, cairo_t *cr, const AnimScene *scene)
{
  AnimLineupLayer *self = ANIM_LINEUP_LAYER (layer);
  AnimSession *session = anim_panel_get_session (self);
  AnimLineup lineup = get_lineup (self, scene);
  AnimMarkView marks = *anim_mark_editor_get_view (anim_session_get_mark_editor (session));

  marks.visible = marks.visible && is_on (self->facings) && scene->compiled->rules->has_marks;
  marks.show_cells = FALSE;
  if (lineup.count > 0)
    anim_paint_lineup (cr, &lineup, scene, &marks, anim_session_get_first_number (session));
  return lineup.count > 0;
}

static GArray *
new_tiles (void)
{
  GArray *tiles = g_array_new (FALSE, FALSE, sizeof (AnimTile));

  g_array_set_clear_func (tiles, clear_tile);
  return tiles;
}

static void
add_to_shot (AnimStageLayer *layer, AnimShot *shot, const AnimScene *scene)
{
  AnimLineupLayer *self = ANIM_LINEUP_LAYER (layer);

  if (get_lineup (self, scene).count == 0)
    return;

  anim_shot_add_lineup (shot, self->tiles, self->bounds);
  shot->marks.visible = shot->marks.visible && is_on (self->facings);
  shot->marks.show_cells = FALSE;
  self->tiles = new_tiles ();
}

static int
find_tile (AnimLineupLayer *self, const AnimScene *scene, const AnimPointer *pointer)
{
  AnimLineup lineup = get_lineup (self, scene);

  return lineup.count > 0 && pointer != NULL
             ? anim_lineup_find_tile (&lineup, pointer->x, pointer->y)
             : -1;
}

static void
close_lineup (AnimLineupLayer *self)
{
  gtk_toggle_button_set_active (self->facings, FALSE);
  gtk_toggle_button_set_active (self->skins, FALSE);
}

static gboolean
press (AnimStageLayer *layer, const AnimScene *scene, const AnimPointer *pointer)
{
  AnimLineupLayer *self = ANIM_LINEUP_LAYER (layer);
  AnimSession *session = anim_panel_get_session (self);
  int index = find_tile (self, scene, pointer);

  if (index < 0 || pointer->button != GDK_BUTTON_PRIMARY)
    return FALSE;

  if (is_on (self->facings))
    anim_playback_face (anim_session_get_playback (session),
                        g_array_index (self->tiles, AnimTile, index).playthrough->first->bearing);
  else
    {
      g_autoptr (GArray) choices = anim_skin_choices_list (session);
      const AnimSkinChoice *choice = &g_array_index (choices, AnimSkinChoice, index);

      if (pointer->n_press == 1 || !choice->chosen)
        anim_skin_choice_pick (choice, session);
    }
  if (pointer->n_press > 1)
    close_lineup (self);
  return TRUE;
}

static const char *
hover (AnimStageLayer *layer, const AnimScene *scene, const AnimPointer *pointer)
{
  return find_tile (ANIM_LINEUP_LAYER (layer), scene, pointer) >= 0 ? "pointer" : NULL;
}

static void
toggled (AnimLineupLayer *self, GtkToggleButton *button)
{
  if (gtk_toggle_button_get_active (button))
    gtk_toggle_button_set_active (button == self->skins ? self->facings : self->skins, FALSE);
  disband (self);
}

/* A tool draws on one sprite alone. */
static void
tool_chosen (AnimLineupLayer *self, GParamSpec *pspec, AnimMarkEditor *editor)
{
  AnimMarkKind kind;

  if (anim_mark_editor_get_tool (editor, &kind))
    close_lineup (self);
}

static GtkToggleButton *
add_toggle (AnimLineupLayer *self, GtkWidget *shown_with, const char *icon, const char *name)
{
  GtkWidget *button = g_object_new (GTK_TYPE_TOGGLE_BUTTON, "icon-name", icon, "has-frame", FALSE,
                                    "focus-on-click", FALSE, NULL);

  anim_style_name (button, name);
  anim_panel_connect (self, button, "toggled", G_CALLBACK (toggled));
  g_object_bind_property (shown_with, "visible", button, "visible", G_BINDING_SYNC_CREATE);
  gtk_box_append (GTK_BOX (self->buttons), button);
  return GTK_TOGGLE_BUTTON (button);
}

static void
setup (AnimPanel *panel, AnimSession *session)
{
  AnimLineupLayer *self = ANIM_LINEUP_LAYER (panel);
  GtkWidget *column = gtk_box_new (GTK_ORIENTATION_VERTICAL, 4);

  self->compass =
      g_object_new (ANIM_TYPE_COMPASS, "session", session, "halign", GTK_ALIGN_CENTER, NULL);
  self->wardrobe = g_object_new (ANIM_TYPE_WARDROBE, "session", session, NULL);
  self->buttons = g_object_new (GTK_TYPE_BOX, "halign", GTK_ALIGN_CENTER, NULL);
  self->facings = add_toggle (self, self->compass, "anim-facings-symbolic", _ ("Show All Facings"));
  gtk_box_append (GTK_BOX (self->buttons), self->wardrobe);
  self->skins = add_toggle (self, self->wardrobe, "anim-skins-symbolic", _ ("Show All Skins"));

  gtk_box_append (GTK_BOX (column), self->compass);
  gtk_box_append (GTK_BOX (column), self->buttons);
  adw_bin_set_child (ADW_BIN (self), column);
  gtk_widget_add_css_class (GTK_WIDGET (self), "rail");
  anim_panel_connect (self, anim_session_get_playback (session), "compiled", G_CALLBACK (disband));
  anim_panel_connect (self, anim_session_get_mark_editor (session), "notify::tool",
                      G_CALLBACK (tool_chosen));
}

/* The compass and the wardrobe were made first, so they have caught up. */
static void
update (AnimPanel *panel, AnimSession *session)
{
  AnimLineupLayer *self = ANIM_LINEUP_LAYER (panel);

  gtk_widget_set_visible (GTK_WIDGET (self), gtk_widget_get_visible (self->compass) ||
                                                 gtk_widget_get_visible (self->wardrobe));
}

static void
anim_lineup_layer_finalize (GObject *object)
{
  g_array_unref (ANIM_LINEUP_LAYER (object)->tiles);

  G_OBJECT_CLASS (anim_lineup_layer_parent_class)->finalize (object);
}

static void
anim_lineup_layer_class_init (AnimLineupLayerClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = anim_lineup_layer_finalize;
  ANIM_PANEL_CLASS (klass)->setup = setup;
  ANIM_PANEL_CLASS (klass)->update = update;
  ANIM_STAGE_LAYER_CLASS (klass)->for_all_rules = TRUE;
  ANIM_STAGE_LAYER_CLASS (klass)->paint_instead = paint_instead;
  ANIM_STAGE_LAYER_CLASS (klass)->add_to_shot = add_to_shot;
  ANIM_STAGE_LAYER_CLASS (klass)->press = press;
  ANIM_STAGE_LAYER_CLASS (klass)->hover = hover;
}

static void
anim_lineup_layer_init (AnimLineupLayer *self)
{
  self->tiles = new_tiles ();
}
