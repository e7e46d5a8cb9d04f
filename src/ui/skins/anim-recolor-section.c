#include "ui/skins/anim-recolor-section.h"

#include <glib/gi18n.h>
#include <math.h>

#include "document/anim-palette.h"
#include "document/characters/anim-skinning.h"
#include "ui/widgets/anim-style.h"

#define MOST_COLORS 64
#define MOST_SHADES 512
#define SWATCH_SIDE 24
#define NO_COLOR G_MAXUINT32

struct _AnimRecolorSection
{
  AnimPanel parent_instance;

  GArray *colors;     /* one for each swatch */
  GArray *palette;    /* more of them, to find shades in; or NULL until they are needed */
  GPtrArray *counted; /* the art that they were found in */
  guint32 chosen;     /* the colour that the editor is for */
  gboolean showing;
  gboolean unlisted; /* that colour may have no swatch yet */

  GtkDrawingArea *sample;
  GtkFlowBox *swatches;
  GtkWidget *reset;
  GtkPopover *popover;
  GtkColorChooser *editor; /* NULL until it is first needed */
  AdwBin *editor_slot;
  GtkCheckButton *shades;
};

G_DEFINE_FINAL_TYPE (AnimRecolorSection, anim_recolor_section, ANIM_TYPE_PANEL)

/* Those that have art. */
static GPtrArray *
list_sprites (AnimRecolorSection *self)
{
  AnimSession *session = anim_panel_get_session (self);
  const AnimSkin *skin = anim_session_get_selected (session, &anim_skin_kind);
  const AnimSprite *sprite = anim_session_get_selected (session, &anim_sprite_kind);
  GPtrArray *sprites = g_ptr_array_new ();

  if (sprite != NULL && sprite->art != NULL)
    g_ptr_array_add (sprites, (gpointer) sprite);
  for (guint i = 0; skin != NULL && skin->sprites != NULL && i < skin->sprites->len; i++)
    {
      const AnimReference *drawn = ((const AnimMember *) skin->sprites->pdata[i])->value;

      sprite =
          anim_snapshot_get (anim_session_get_snapshot (session), &anim_sprite_kind, drawn->id);
      if (sprite != NULL && sprite->art != NULL && !g_ptr_array_find (sprites, sprite, NULL))
        g_ptr_array_add (sprites, (gpointer) sprite);
    }
  return sprites;
}

static const AnimSprite *
get_sprite (AnimRecolorSection *self)
{
  g_autoptr (GPtrArray) sprites = list_sprites (self);

  return sprites->len > 0 ? sprites->pdata[0] : NULL;
}

static const GArray *
get_palette (AnimRecolorSection *self, const GPtrArray *sprites)
{
  if (self->palette == NULL)
    self->palette = anim_sprites_list_colors (sprites, MOST_SHADES);
  return self->palette;
}

/* With NO_COLOR, every swap is taken back. */
static void
swap (AnimRecolorSection *self, guint32 from, guint32 to)
{
  AnimProject *project = anim_session_get_project (anim_panel_get_session (self));
  g_autoptr (AnimDraft) draft = anim_project_edit (project);
  g_autoptr (GPtrArray) sprites = list_sprites (self);
  const AnimRecord *skin =
      anim_session_get_selected (anim_panel_get_session (self), &anim_skin_kind);
  g_autofree char *key = NULL;

  for (guint i = 0; i < sprites->len; i++)
    {
      AnimId id = ((const AnimRecord *) sprites->pdata[i])->id;
      AnimSprite *sprite =
          anim_draft_edit (draft, skin != NULL ? anim_skin_own_sprite (draft, skin->id, id) : id);

      if (from == NO_COLOR)
        anim_record_reset (&sprite->record, ANIM_SPRITE_FIELD (RECOLOR));
      else if (gtk_check_button_get_active (self->shades))
        anim_sprite_swap_shades (sprite, get_palette (self, sprites), from, to);
      else
        anim_sprite_set_swap (sprite, from, to);
      if (key == NULL)
        key = g_strdup_printf ("recolor %u %x", sprite->record.id, from);
    }
  anim_project_commit (project, draft, _ ("Recolour"), key);
}

static void
reset_clicked (AnimRecolorSection *self)
{
  swap (self, NO_COLOR, 0);
}

static void
keep_clicked (AnimRecolorSection *self)
{
  gtk_popover_popdown (self->popover);
  swap (self, self->chosen, self->chosen);
}

static void
color_changed (AnimRecolorSection *self)
{
  if (!self->showing)
    swap (self, self->chosen, anim_style_get_rgb (self->editor));
}

static void
edit_color (AnimRecolorSection *self, guint32 from)
{
  if (self->editor == NULL)
    {
      self->editor = g_object_new (GTK_TYPE_COLOR_CHOOSER_WIDGET, "show-editor", TRUE, "use-alpha",
                                   FALSE, NULL);
      adw_bin_set_child (self->editor_slot, GTK_WIDGET (self->editor));
      anim_panel_connect (self, self->editor, "notify::rgba", G_CALLBACK (color_changed));
    }

  self->chosen = from;
  self->showing = TRUE;
  anim_style_set_rgb (self->editor, anim_sprite_get_swap (get_sprite (self), from));
  self->showing = FALSE;
  gtk_popover_popup (self->popover);
}

static void
swatch_activated (AnimRecolorSection *self, GtkFlowBoxChild *child)
{
  edit_color (self, g_array_index (self->colors, guint32, gtk_flow_box_child_get_index (child)));
}

/* The first frame of the animation on the timeline if that has anything drawn, or else the first
 * that has. @matrix goes from its canvas to the sample. */
static int
place_sample (AnimRecolorSection *self, const AnimArt *art, cairo_matrix_t *matrix)
{
  const AnimAnimation *animation = anim_session_get_animation (anim_panel_get_session (self));
  int count = anim_art_get_n_frames (art);
  int first = animation != NULL && animation->frames != NULL && animation->frames->len > 0
                  ? CLAMP (g_array_index (animation->frames, int, 0), 0, count - 1)
                  : 0;
  double width = gtk_widget_get_width (GTK_WIDGET (self->sample)),
         height = gtk_widget_get_height (GTK_WIDGET (self->sample));

  for (int i = 0; i < count; i++)
    {
      AnimRect crop = anim_frame_find_content (anim_art_get_frame (art, (first + i) % count));
      double scale = MIN (width / MAX (crop.width, 1), height / MAX (crop.height, 1));

      if (crop.width == 0 || scale <= 0)
        continue;

      scale = scale >= 1 ? floor (scale) : scale;
      cairo_matrix_init (matrix, scale, 0, 0, scale,
                         floor ((width - (crop.width + 2 * crop.x) * scale) / 2),
                         floor ((height - (crop.height + 2 * crop.y) * scale) / 2));
      return (first + i) % count;
    }
  return -1;
}

static void
draw_sample (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer self)
{
  const AnimSprite *sprite = get_sprite (self);
  cairo_matrix_t matrix;
  int frame = sprite != NULL ? place_sample (self, sprite->art, &matrix) : -1;

  if (frame < 0)
    return;

  cairo_transform (cr, &matrix);
  anim_paint_frame (cr, sprite->art, frame, ANIM_FLIP_NONE, 1);
}

static void
sample_clicked (AnimRecolorSection *self, int n_press, double x, double y)
{
  const AnimSprite *sprite = get_sprite (self);
  cairo_matrix_t matrix;
  int frame = sprite != NULL ? place_sample (self, sprite->art, &matrix) : -1;
  guint32 color;

  if (frame < 0)
    return;

  cairo_matrix_invert (&matrix);
  cairo_matrix_transform_point (&matrix, &x, &y);
  if (!anim_sprite_get_plain_color (sprite, frame, (int) floor (x), (int) floor (y), &color))
    return;

  self->unlisted = self->colors->len == MOST_COLORS;
  edit_color (self, color);
}

/* A colour that is swapped shares its swatch with what it becomes. */
static void
draw_swatch (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
  AnimRecolorSection *self = data;
  AnimTheme theme = anim_style_get_theme (GTK_WIDGET (area));
  int index =
      gtk_flow_box_child_get_index (GTK_FLOW_BOX_CHILD (gtk_widget_get_parent (GTK_WIDGET (area))));
  guint32 from = g_array_index (self->colors, guint32, index);
  guint32 to = get_sprite (self) != NULL ? anim_sprite_get_swap (get_sprite (self), from) : from;

  anim_paint_rounded (cr, 0, 0, width, height, 5);
  cairo_clip (cr);
  anim_paint_set_color (cr, anim_color_from_rgb (from), 1);
  cairo_paint (cr);
  if (to != from)
    {
      cairo_move_to (cr, width, 0);
      cairo_line_to (cr, width, height);
      cairo_line_to (cr, 0, height);
      anim_paint_fill (cr, anim_color_from_rgb (to), 1);
      cairo_move_to (cr, width, 0);
      cairo_line_to (cr, 0, height);
      anim_paint_stroke (cr, theme.background, 1, 1.5);
    }
  anim_paint_rounded (cr, 0, 0, width, height, 5);
  anim_paint_stroke (cr, theme.foreground, 0.2, 2);
}

static void
show_swatches (AnimRecolorSection *self, const AnimSprite *sprite)
{
  GtkFlowBoxChild *child;

  while ((child = gtk_flow_box_get_child_at_index (self->swatches, (int) self->colors->len)) !=
         NULL)
    gtk_flow_box_remove (self->swatches, GTK_WIDGET (child));
  for (guint i = 0; i < self->colors->len; i++)
    {
      guint32 from = g_array_index (self->colors, guint32, i),
              to = anim_sprite_get_swap (sprite, from);
      /* Translators: a colour and the one that it is swapped for. */
      g_autofree char *name = to != from ? g_strdup_printf (_ ("#%06x becomes #%06x"), from, to)
                                         : g_strdup_printf ("#%06x", from);

      if (gtk_flow_box_get_child_at_index (self->swatches, (int) i) == NULL)
        {
          GtkDrawingArea *area =
              g_object_new (GTK_TYPE_DRAWING_AREA, "content-width", SWATCH_SIDE, "content-height",
                            SWATCH_SIDE, "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);

          gtk_drawing_area_set_draw_func (area, draw_swatch, self, NULL);
          gtk_flow_box_append (self->swatches, GTK_WIDGET (area));
        }
      child = gtk_flow_box_get_child_at_index (self->swatches, (int) i);
      anim_style_name (child, name);
      gtk_widget_queue_draw (gtk_flow_box_child_get_child (child));
    }
}

/* Counting colours is slow, so they are kept for as long as the art is the same. Art with more than
 * fit is counted again when one that has no swatch is swapped. */
static void
find_colors (AnimRecolorSection *self, const GPtrArray *sprites)
{
  g_autoptr (GPtrArray) before = g_steal_pointer (&self->counted);
  gboolean same = before->len == sprites->len;

  self->counted = g_ptr_array_new_with_free_func ((GDestroyNotify) anim_art_unref);
  for (guint i = 0; i < sprites->len; i++)
    {
      const AnimSprite *sprite = sprites->pdata[i];

      g_ptr_array_add (self->counted,
                       anim_art_ref (sprite->sheet != NULL ? sprite->sheet : sprite->source));
      same = same && before->pdata[i] == self->counted->pdata[i];
    }
  if (same && !self->unlisted)
    return;

  g_clear_pointer (&self->palette, g_array_unref);
  g_array_unref (self->colors);
  self->colors = anim_sprites_list_colors (sprites, MOST_COLORS);
  self->unlisted = FALSE;
}

static void
anim_recolor_section_update (AnimPanel *panel, AnimSession *session)
{
  AnimRecolorSection *self = ANIM_RECOLOR_SECTION (panel);
  g_autoptr (GPtrArray) sprites = list_sprites (self);
  const AnimSprite *sprite = get_sprite (self);

  gtk_widget_set_visible (GTK_WIDGET (self), sprite != NULL);
  if (sprite == NULL)
    gtk_popover_popdown (self->popover);
  find_colors (self, sprites);
  show_swatches (self, sprite);
  gtk_widget_set_sensitive (self->reset, sprite != NULL && sprite->recolor != NULL);
  gtk_widget_queue_draw (GTK_WIDGET (self->sample));
}

static void
anim_recolor_section_finalize (GObject *object)
{
  g_array_unref (ANIM_RECOLOR_SECTION (object)->colors);
  g_clear_pointer (&ANIM_RECOLOR_SECTION (object)->palette, g_array_unref);
  g_ptr_array_unref (ANIM_RECOLOR_SECTION (object)->counted);

  G_OBJECT_CLASS (anim_recolor_section_parent_class)->finalize (object);
}

static void
anim_recolor_section_class_init (AnimRecolorSectionClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = anim_recolor_section_finalize;
  ANIM_PANEL_CLASS (klass)->update = anim_recolor_section_update;

  gtk_widget_class_set_template_from_resource (
      widget_class, "/com/example/AnimEditor/skins/anim-recolor-section.ui");
  gtk_widget_class_bind_template_child (widget_class, AnimRecolorSection, sample);
  gtk_widget_class_bind_template_child (widget_class, AnimRecolorSection, swatches);
  gtk_widget_class_bind_template_child (widget_class, AnimRecolorSection, reset);
  gtk_widget_class_bind_template_child (widget_class, AnimRecolorSection, popover);
  gtk_widget_class_bind_template_child (widget_class, AnimRecolorSection, editor_slot);
  gtk_widget_class_bind_template_child (widget_class, AnimRecolorSection, shades);
  gtk_widget_class_bind_template_callback (widget_class, reset_clicked);
  gtk_widget_class_bind_template_callback (widget_class, keep_clicked);
  gtk_widget_class_bind_template_callback (widget_class, sample_clicked);
  gtk_widget_class_bind_template_callback (widget_class, swatch_activated);
}

static void
anim_recolor_section_init (AnimRecolorSection *self)
{
  self->colors = g_array_new (FALSE, FALSE, sizeof (guint32));
  self->counted = g_ptr_array_new ();
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_drawing_area_set_draw_func (self->sample, draw_sample, self, NULL);
  gtk_widget_set_cursor_from_name (GTK_WIDGET (self->sample), "crosshair");
}
