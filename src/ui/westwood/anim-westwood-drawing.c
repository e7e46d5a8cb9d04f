#include "ui/westwood/anim-westwood-tabs.h"

#include <glib/gi18n.h>

#include "document/anim-backing.h"
#include "ui/widgets/anim-field-row.h"

struct _AnimWestwoodDrawing
{
  AnimPanel parent_instance;

  GtkWidget *image, *sprite, *translucency;

  GtkListBox *image_list, *look_list, *trailer_list;
};

G_DEFINE_FINAL_TYPE (AnimWestwoodDrawing, anim_westwood_drawing, ANIM_TYPE_PANEL)

static void
anim_westwood_drawing_update (AnimPanel *panel, AnimSession *session)
{
  AnimWestwoodDrawing *self = ANIM_WESTWOOD_DRAWING (panel);
  const AnimAnimation *animation = anim_session_get_selected (session, &anim_animation_kind);
  const AnimSnapshot *snapshot = anim_session_get_snapshot (session);
  const AnimSprite *sprite = anim_session_get_sprite (session);
  g_autofree char *file =
      sprite != NULL && sprite->file != NULL ? g_filename_display_basename (sprite->file) : NULL;
  int frames = sprite != NULL ? anim_sprite_get_n_frames (sprite) : 0;

  if (animation == NULL)
    return;

  if (file != NULL)
    anim_field_row_explain (ANIM_FIELD_ROW (self->image), TRUE,
                            ngettext ("%s, %d frame", "%s, %d frames", frames), file, frames);
  else
    anim_field_row_explain (ANIM_FIELD_ROW (self->image), TRUE, _ ("“%s” was not found"),
                            anim_westwood_get_image (animation));
  anim_field_row_explain (ANIM_FIELD_ROW (self->translucency), !animation->westwood.translucent,
                          "%s", _ (ANIM_ANIMATION_FIELD (TRANSLUCENCY)->help));
  gtk_widget_set_visible (self->sprite, anim_snapshot_get_backing (snapshot) == NULL);
}

static GtkWidget *
add_row (AnimWestwoodDrawing *self, GtkListBox *list, AnimAnimationField field)
{
  GtkWidget *row = anim_field_row_new (anim_panel_get_session (self), &anim_animation_kind,
                                       &anim_animation_fields[field]);

  gtk_list_box_append (list, row);
  return row;
}

static void
anim_westwood_drawing_setup (AnimPanel *panel, AnimSession *session)
{
  AnimWestwoodDrawing *self = ANIM_WESTWOOD_DRAWING (panel);

  self->image = add_row (self, self->image_list, ANIM_ANIMATION_IMAGE);
  self->sprite = add_row (self, self->image_list, ANIM_ANIMATION_SPRITE);
  add_row (self, self->image_list, ANIM_ANIMATION_ROLE);
  for (int field = ANIM_ANIMATION_ALT_PALETTE; field <= ANIM_ANIMATION_NEW_THEATER; field++)
    add_row (self, self->image_list, field);

  add_row (self, self->look_list, ANIM_ANIMATION_Y_DRAW_OFFSET);
  add_row (self, self->look_list, ANIM_ANIMATION_TRANSLUCENT);
  self->translucency = add_row (self, self->look_list, ANIM_ANIMATION_TRANSLUCENCY);
  add_row (self, self->look_list, ANIM_ANIMATION_FLAT);
  add_row (self, self->look_list, ANIM_ANIMATION_TILED);

  add_row (self, self->trailer_list, ANIM_ANIMATION_TRAILER_ANIM);
  add_row (self, self->trailer_list, ANIM_ANIMATION_TRAILER_SEPARATION);
}

static void
anim_westwood_drawing_class_init (AnimWestwoodDrawingClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  ANIM_PANEL_CLASS (klass)->setup = anim_westwood_drawing_setup;
  ANIM_PANEL_CLASS (klass)->update = anim_westwood_drawing_update;

  gtk_widget_class_set_template_from_resource (
      widget_class, "/com/example/AnimEditor/westwood/anim-westwood-drawing.ui");
  gtk_widget_class_bind_template_child (widget_class, AnimWestwoodDrawing, image_list);
  gtk_widget_class_bind_template_child (widget_class, AnimWestwoodDrawing, look_list);
  gtk_widget_class_bind_template_child (widget_class, AnimWestwoodDrawing, trailer_list);
}

static void
anim_westwood_drawing_init (AnimWestwoodDrawing *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
