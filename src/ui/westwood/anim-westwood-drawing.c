#include "ui/westwood/anim-westwood-tabs.h"

#include <glib/gi18n.h>

#include "document/anim-backing.h"
#include "document/westwood/anim-infantry.h"
#include "ui/widgets/anim-field-row.h"

struct _AnimWestwoodDrawing
{
  AnimPanel parent_instance;

  GtkWidget *rows[ANIM_ANIMATION_N_FIELDS];

  AdwPreferencesGroup *image_list, *look_list, *trailer_list;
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
  gboolean thrown = animation != NULL && anim_westwood_is_thrown (&animation->westwood);

  if (animation == NULL)
    return;

  if (file != NULL)
    anim_field_row_explain (self->rows[ANIM_ANIMATION_IMAGE], TRUE,
                            ngettext ("%s, %d frame", "%s, %d frames", frames), file, frames);
  else
    anim_field_row_explain (self->rows[ANIM_ANIMATION_IMAGE], TRUE, _ ("“%s” was not found"),
                            anim_westwood_get_image (animation));
  anim_field_row_explain (self->rows[ANIM_ANIMATION_TRANSLUCENCY], !animation->westwood.translucent,
                          "%s", _ (ANIM_ANIMATION_FIELD (TRANSLUCENCY)->help));
  anim_field_row_explain (self->rows[ANIM_ANIMATION_EXPIRE_ANIM], thrown, "%s",
                          thrown ? _ (ANIM_ANIMATION_FIELD (EXPIRE_ANIM)->help)
                                 : _ ("Needs Bouncer or IsMeteor"));
  gtk_widget_set_visible (self->rows[ANIM_ANIMATION_SPRITE],
                          anim_snapshot_get_backing (snapshot) == NULL);

  /* In an INI, infantry has its unit's image. */
  gtk_widget_set_sensitive (GTK_WIDGET (self->image_list),
                            !anim_is_infantry (animation) ||
                                anim_snapshot_get_backing (snapshot) == NULL);
  gtk_widget_set_visible (GTK_WIDGET (self->look_list), !anim_is_infantry (animation));
  gtk_widget_set_visible (GTK_WIDGET (self->trailer_list), !anim_is_infantry (animation));
}

static void
anim_westwood_drawing_setup (AnimPanel *panel, AnimSession *session)
{
  AnimWestwoodDrawing *self = ANIM_WESTWOOD_DRAWING (panel);

  anim_field_rows_add (self->rows, self->image_list, session, &anim_animation_kind,
                       ANIM_ANIMATION_IMAGE, ANIM_ANIMATION_SPRITE, ANIM_ANIMATION_ROLE, -1);
  for (int field = ANIM_ANIMATION_ALT_PALETTE; field <= ANIM_ANIMATION_NEW_THEATER; field++)
    anim_field_rows_add (NULL, self->image_list, session, &anim_animation_kind, field, -1);
  anim_field_rows_add (self->rows, self->look_list, session, &anim_animation_kind,
                       ANIM_ANIMATION_Y_DRAW_OFFSET, ANIM_ANIMATION_TRANSLUCENT,
                       ANIM_ANIMATION_TRANSLUCENCY, ANIM_ANIMATION_FLAT, ANIM_ANIMATION_TILED, -1);
  for (int field = ANIM_ANIMATION_TRAILER_ANIM; field <= ANIM_ANIMATION_IS_METEOR; field++)
    anim_field_rows_add (self->rows, self->trailer_list, session, &anim_animation_kind, field, -1);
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
