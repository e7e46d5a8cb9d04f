/* Every frame of every sprite, untrimmed, as <sprite>/0000.png. */

#include <glib/gi18n.h>

#include "formats/anim-export.h"
#include "codecs/anim-png.h"

static char *
name_frame (const char *folder, int frame)
{
  return g_strdup_printf ("%s/%04d.png", folder, frame);
}

static gboolean
write_frames (AnimExport *export, GError **error)
{
  gint64 done = 0, total = 0;

  for (guint i = 0; i < export->sprites->len; i++)
    total += anim_sprite_get_n_frames (export->sprites->pdata[i]);

  for (guint i = 0; i < export->sprites->len; i++)
    {
      const AnimSprite *sprite = export->sprites->pdata[i];
      g_autofree char *folder = anim_export_pick_stem (export, sprite->record.name);

      anim_export_add_numbered (export, name_frame, folder, anim_art_get_n_frames (sprite->art));
      for (int frame = 0; frame < anim_art_get_n_frames (sprite->art); frame++)
        {
          g_autoptr (AnimImage) image =
              anim_frame_flatten (anim_art_get_frame (sprite->art, frame), error);
          g_autofree char *name = name_frame (folder, frame);
          GBytes *png = image != NULL ? anim_png_encode (image, error) : NULL;

          if (png == NULL)
            return FALSE;
          anim_export_add_file (export, png, "%s", name);
          if (!anim_export_step (export, ++done, total, error))
            return FALSE;
        }
    }
  return TRUE;
}

const AnimFormat anim_format_frames = {
  .id = "frames",
  .label = N_ ("One PNG image a frame"),
  .patterns = "*.png",
  .write = write_frames,
  .title = N_ ("PNG Frames"),
  .description = N_ ("One untrimmed image a frame, in a folder for each sprite"),
  .category = ANIM_CATEGORY_DATA,
};
