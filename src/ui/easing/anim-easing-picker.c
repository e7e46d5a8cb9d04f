#include "ui/easing/anim-easing-picker.h"

#include <glib/gi18n.h>

#include "core/anim-easing-text.h"
#include "document/tweens/anim-curve.h"
#include "render/anim-paint-easing.h"
#include "ui/widgets/anim-note.h"
#include "ui/widgets/anim-style.h"

#define TILE_WIDTH 74
#define TILE_HEIGHT 58

struct _AnimEasingPicker
{
  AnimPanel parent_instance;

  char *shown;

  GtkEditable *entry;
  AnimNote *problem;
  GtkFlowBox *curves, *gallery;
};

G_DEFINE_FINAL_TYPE (AnimEasingPicker, anim_easing_picker, ANIM_TYPE_PANEL)

static guint picked_signal;

G_DECLARE_FINAL_TYPE (AnimEasingTile, anim_easing_tile, ANIM, EASING_TILE, GtkFlowBoxChild)

struct _AnimEasingTile
{
  GtkFlowBoxChild parent_instance;

  AnimEasingPicker *picker;
  AnimEasing easing;
  char *text, *label;
  gboolean family; /* it stands for all of its kind that have no name */
};

G_DEFINE_FINAL_TYPE (AnimEasingTile, anim_easing_tile, GTK_TYPE_FLOW_BOX_CHILD)

static void
anim_easing_tile_finalize (GObject *object)
{
  g_free (ANIM_EASING_TILE (object)->text);
  g_free (ANIM_EASING_TILE (object)->label);

  G_OBJECT_CLASS (anim_easing_tile_parent_class)->finalize (object);
}

static void
anim_easing_tile_class_init (AnimEasingTileClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = anim_easing_tile_finalize;
}

static void
anim_easing_tile_init (AnimEasingTile *self)
{
}

static gboolean
is_chosen (const AnimEasingTile *tile)
{
  const char *shown = tile->picker->shown;

  if (tile->family)
    return strncmp (shown, tile->text, strcspn (tile->text, "(") + 1) == 0;
  return g_str_equal (shown, tile->text);
}

static void
paint_tile (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
  AnimTheme theme = anim_style_get_theme (GTK_WIDGET (area));
  const AnimEasingTile *tile = data;

  anim_paint_easing_thumbnail (cr, &theme, &tile->easing, tile->label, is_chosen (tile),
                               (AnimSize){ width, height });
}

static AnimEasingTile *
add_tile (AnimEasingPicker *self, GtkFlowBox *box)
{
  GtkWidget *area = g_object_new (GTK_TYPE_DRAWING_AREA, "content-width", TILE_WIDTH,
                                  "content-height", TILE_HEIGHT, NULL);
  AnimEasingTile *tile = g_object_new (anim_easing_tile_get_type (), "child", area, NULL);

  tile->picker = self;
  gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (area), paint_tile, tile, NULL);
  gtk_flow_box_append (box, GTK_WIDGET (tile));
  return tile;
}

static void
add_easing (AnimEasingPicker *self, const char *text, const char *label)
{
  AnimEasingTile *tile = add_tile (self, self->gallery);

  anim_easing_parse (text, &tile->easing, NULL);
  tile->text = g_strdup (text);
  tile->label = g_strdup (label != NULL ? label : text);
  tile->family = label != NULL;
}

/* The first row is filled out, so that each family's in, out and inOut share a row. */
static void
fill_gallery (AnimEasingPicker *self)
{
  g_auto (GStrv) names = anim_easing_list_names ();

  add_easing (self, names[0], NULL);
  add_easing (self, "cubic-bezier(0.3,0,0.3,1.3)", _ ("Bézier"));
  add_easing (self, "spring(1,100,8)", _ ("Spring"));
  for (char **name = names + 1; *name != NULL; name++)
    add_easing (self, *name, NULL);
  add_easing (self, "steps(4)", _ ("Steps"));
}

/* Tiles are reused, so that the one with the focus keeps it. */
static void
list_curves (AnimEasingPicker *self)
{
  const AnimSnapshot *snapshot = anim_session_get_snapshot (anim_panel_get_session (self));
  const AnimCurve *curve = NULL;
  GtkFlowBoxChild *child;
  int count = 0;

  while ((curve = anim_snapshot_next (snapshot, &anim_curve_kind, curve)) != NULL)
    {
      GString *text = g_string_new (NULL);
      AnimEasingTile *tile;

      child = gtk_flow_box_get_child_at_index (self->curves, count++);
      tile = child != NULL ? ANIM_EASING_TILE (child) : add_tile (self, self->curves);
      anim_curve_append_use (text, curve->record.name);
      g_free (tile->text);
      g_free (tile->label);
      tile->easing = curve->easing;
      tile->text = g_string_free (text, FALSE);
      tile->label = g_strdup (curve->record.name);
    }
  while ((child = gtk_flow_box_get_child_at_index (self->curves, count)) != NULL)
    gtk_flow_box_remove (self->curves, GTK_WIDGET (child));
  gtk_widget_set_visible (GTK_WIDGET (self->curves), count > 0);
}

static void
refresh_tiles (GtkFlowBox *box)
{
  GtkFlowBoxChild *child;

  for (int i = 0; (child = gtk_flow_box_get_child_at_index (box, i)) != NULL; i++)
    {
      anim_style_name_quietly (child, ANIM_EASING_TILE (child)->label);
      gtk_accessible_update_state (GTK_ACCESSIBLE (child), GTK_ACCESSIBLE_STATE_SELECTED,
                                   is_chosen (ANIM_EASING_TILE (child)), -1);
      gtk_widget_queue_draw (gtk_flow_box_child_get_child (child));
    }
}

/* A picker in a closed popover costs nothing. */
static void
refresh (AnimEasingPicker *self)
{
  if (!gtk_widget_get_mapped (GTK_WIDGET (self)))
    return;

  if (gtk_flow_box_get_child_at_index (self->gallery, 0) == NULL)
    fill_gallery (self);
  list_curves (self);
  refresh_tiles (self->curves);
  refresh_tiles (self->gallery);
}

static void
show_problem (AnimEasingPicker *self, const GError *error)
{
  anim_note_show_error (self->problem, error);
  (error != NULL ? gtk_widget_add_css_class
                 : gtk_widget_remove_css_class) (GTK_WIDGET (self->entry), "error");
}

void
anim_easing_picker_show (AnimEasingPicker *self, const char *text)
{
  if (g_str_equal (text, self->shown))
    return;

  g_free (self->shown);
  self->shown = g_strdup (text);
  gtk_editable_set_text (self->entry, text);
  show_problem (self, NULL);
  refresh (self);
}

static void
pick (AnimEasingPicker *self, const char *wanted)
{
  g_autofree char *text = g_strdup (wanted);
  g_autoptr (GError) error = NULL;
  AnimEasing easing;

  anim_curve_resolve (anim_session_get_snapshot (anim_panel_get_session (self)), text, &easing,
                      &error);
  show_problem (self, error);
  if (error != NULL)
    return;

  g_signal_emit (self, picked_signal, 0, text);
  gtk_editable_set_text (self->entry, self->shown);
  gtk_editable_set_position (self->entry, -1);
}

static void
entry_finished (AnimEasingPicker *self)
{
  if (!gtk_widget_get_mapped (GTK_WIDGET (self)))
    return;

  if (g_str_equal (gtk_editable_get_text (self->entry), self->shown))
    show_problem (self, NULL);
  else
    pick (self, gtk_editable_get_text (self->entry));
}

/* Choosing Bézier again must not throw away the one that has been shaped. */
static void
tile_activated (AnimEasingPicker *self, GtkFlowBoxChild *child)
{
  pick (self, is_chosen (ANIM_EASING_TILE (child)) ? self->shown : ANIM_EASING_TILE (child)->text);
}

static void
anim_easing_picker_update (AnimPanel *panel, AnimSession *session)
{
  refresh (ANIM_EASING_PICKER (panel));
}

static void
anim_easing_picker_finalize (GObject *object)
{
  g_free (ANIM_EASING_PICKER (object)->shown);

  G_OBJECT_CLASS (anim_easing_picker_parent_class)->finalize (object);
}

static void
anim_easing_picker_class_init (AnimEasingPickerClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = anim_easing_picker_finalize;
  ANIM_PANEL_CLASS (klass)->update = anim_easing_picker_update;
  picked_signal = g_signal_new ("picked", ANIM_TYPE_EASING_PICKER, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                NULL, G_TYPE_NONE, 1, G_TYPE_STRING);

  gtk_widget_class_set_template_from_resource (
      widget_class, "/com/example/AnimEditor/easing/anim-easing-picker.ui");
  gtk_widget_class_bind_template_child (widget_class, AnimEasingPicker, entry);
  gtk_widget_class_bind_template_child (widget_class, AnimEasingPicker, problem);
  gtk_widget_class_bind_template_child (widget_class, AnimEasingPicker, curves);
  gtk_widget_class_bind_template_child (widget_class, AnimEasingPicker, gallery);
  gtk_widget_class_bind_template_callback (widget_class, entry_finished);
  gtk_widget_class_bind_template_callback (widget_class, tile_activated);
}

static void
anim_easing_picker_init (AnimEasingPicker *self)
{
  self->shown = g_strdup ("");
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_widget_set_size_request (GTK_WIDGET (self), 3 * TILE_WIDTH, -1);
  g_signal_connect_after (self, "map", G_CALLBACK (refresh), NULL);
}
