// A plug-in that hides the system's headers from clang-tidy's checks. They report nothing there, but several walk all
// of Qt and the standard library again for every source, which would be most of their time.
#include <clang/AST/ASTConsumer.h>
#include <clang/AST/ASTContext.h>
#include <clang/Frontend/FrontendPluginRegistry.h>

namespace {

class OwnDeclarations : public clang::ASTConsumer {
    void HandleTranslationUnit(clang::ASTContext& context) override
    {
        std::vector<clang::Decl*> own;
        // Precompiled headers hold nothing of Tymbal's, so they need not be loaded.
        for (clang::Decl* declaration : context.getTranslationUnitDecl()->noload_decls()) {
            if (!context.getSourceManager().isInSystemHeader(declaration->getLocation()))
                own.push_back(declaration);
        }
        context.setTraversalScope(own);
    }
};

class OwnCodeOnly : public clang::PluginASTAction {
    std::unique_ptr<clang::ASTConsumer> CreateASTConsumer(clang::CompilerInstance&, llvm::StringRef) override
    {
        return std::make_unique<OwnDeclarations>();
    }
    bool ParseArgs(const clang::CompilerInstance&, const std::vector<std::string>&) override { return true; }
    ActionType getActionType() override { return AddBeforeMainAction; }
};

const clang::FrontendPluginRegistry::Add<OwnCodeOnly> registration("own-code-only", "");

} // namespace
