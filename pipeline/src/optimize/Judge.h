#pragma once

#include <Pipeline/PictureError.h>
#include <Pipeline/Studio.h>

namespace Vitrine::Pipeline {

struct View {
    /// `Framing` is the first side as a viewer frames each form anew, which shows if its bounds have moved.
    enum class Purpose { Side, Framing, Camera, Pose, Variant, Scene };

    Purpose purpose = Purpose::Side;
    int scene = 0;
    int variant = -1;
    int animation = -1;
    double time = 0;
    Viewpoint viewpoint{};

    [[nodiscard]] Pose poseOf(const Asset &asset) const;
};

/// How large one pixel is where the views come closest. It is infinite for what no view shows.
struct PixelSizes {
    std::vector<double> ofMesh; ///< In the mesh's own units.
    std::vector<double> ofNode; ///< In the units of the node's parent.
    double angle = 0;           ///< The turn that moves the far end of the model by one.
};

/// Compares pictures of other forms of an asset with those of the asset. The forms have its nodes and materials.
class Judge {
public:
    Judge(Studio &studio, std::shared_ptr<const Asset> source);

    /// The first is the three-quarter view that frames the model.
    [[nodiscard]] const std::vector<View> &views() const { return m_views; }
    /// The first `most` views with that purpose.
    [[nodiscard]] std::vector<size_t> viewsFor(View::Purpose purpose, size_t most) const;
    [[nodiscard]] PixelSizes pixelSizes() const;

    /// Shows the source again, if one of them is new.
    void takeQuickReferences(const std::vector<size_t> &views);
    [[nodiscard]] const BlurredPicture &quickReference(size_t view) const { return m_quickReferences.at(view); }

    void show(std::shared_ptr<const Asset> asset);
    void showSource() { show(m_source); }
    [[nodiscard]] QImage take(const Pose &pose, size_t view, Studio::Mode mode);
    /// The worst error of what is shown in some views, with no anti-aliasing. Poses are those of `posed`.
    [[nodiscard]] double probe(const Asset &posed, const std::vector<size_t> &views);
    /// The worst error of all views, or of the first that was found past the limit.
    [[nodiscard]] double measure(const std::shared_ptr<const Asset> &asset, double limit);

private:
    [[nodiscard]] double errorOf(const QImage &picture, const BlurredPicture &reference, size_t view) const;

    Studio &m_studio;
    std::shared_ptr<const Asset> m_source;
    std::shared_ptr<const Asset> m_shown;
    std::vector<View> m_views;
    std::vector<BlurredPicture> m_references;
    std::map<size_t, BlurredPicture> m_quickReferences;
    std::vector<size_t> m_order; ///< Of the views, the one that failed last in front.
};

} // namespace Vitrine::Pipeline
